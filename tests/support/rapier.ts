import { init } from '@dimforge/rapier2d-deterministic-compat';

await init();

export * from '@dimforge/rapier2d-deterministic-compat';
