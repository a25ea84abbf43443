// The two levels of the original tutorial, scaled at 10 pixels per meter, which makes their gravity 20 m/s².
import type { CannonballLevel } from './level';

const SHARED_PROPERTIES = {
  world: 'classic',
  groundPoints: [0, 10, 60, 10],
  shellKinds: ['plain'],
  par: 3,
} as const;

export const CLASSIC_LEVELS: readonly CannonballLevel[] = [
  {
    ...SHARED_PROPERTIES,
    gunX: 2,
    targets: [{ kind: 'crate', x: 34, y: 20, size: { width: 8, height: 20 } }],
    solution: [['plain', 30, 45]],
  },
  {
    ...SHARED_PROPERTIES,
    gunX: 1,
    barrelLength: 20,
    targets: [{ kind: 'hill', x: 54.25, y: 21, size: { width: 8.5, height: 28 } }],
    solution: [['plain', 25, 45]],
  },
];
