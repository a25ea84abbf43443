import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { compileMessages } from './tools/compile-messages.ts';

export default defineConfig({
  plugins: [compileMessages()],
  resolve: {
    alias: {
      '@': fileURLToPath(new URL('src', import.meta.url)),
      // The same engine with its WebAssembly inlined, which Node loads without a bundler.
      '@dimforge/rapier2d-deterministic': fileURLToPath(new URL('tests/support/rapier.ts', import.meta.url)),
    },
  },
  test: {
    testTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'component',
          include: ['tests/component/**/*.test.{ts,tsx}'],
          environment: 'happy-dom',
          // Node's own `localStorage` global would shadow happy-dom's.
          execArgv: ['--no-experimental-webstorage'],
          setupFiles: ['tests/support/component-setup.ts'],
        },
      },
    ],
  },
});
