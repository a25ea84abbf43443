import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, mergeConfig, type Rolldown, type UserConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { addBrowserGate } from './tools/baseline/browser-gate.ts';
import { BUILD_TARGET } from './tools/baseline/browsers.ts';
import { precompressAssets } from './tools/compress.ts';
import { addContentSecurityPolicy } from './tools/content-security-policy.ts';
import { inlineFirstPaint } from './tools/first-paint.ts';
import { compileMessages } from './tools/compile-messages.ts';
import { addOfflineSupport } from './tools/offline.ts';

const sharedConfig: UserConfig = {
  base: './',
  plugins: [react(), compileMessages(), addBrowserGate()],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  build: {
    target: BUILD_TARGET,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  // Pre-bundling gives Rapier's script and its WebAssembly module separate copies of their glue code.
  optimizeDeps: { exclude: ['@dimforge/rapier2d-deterministic'] },
  preview: { host: '127.0.0.1' },
};

/**
 * The code that all games share is one chunk: twenty files would compress worse and queue for connections.
 */
const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  { name: 'hub', tags: ['$initial'], priority: 1 },
  {
    name: 'play',
    test: /src\/(features\/play\/play-page|games\/[^/]+|rendering\/(?!cannon)[^/]+|math\/box)\.tsx?$/,
  },
];

const createSiteConfig = (): UserConfig => ({
  plugins: [addOfflineSupport(), inlineFirstPaint(), addContentSecurityPolicy(), precompressAssets()],
  build: { assetsInlineLimit: 0, rolldownOptions: { output: { codeSplitting: { groups: chunkGroups } } } },
});

const createSingleFileConfig = (): UserConfig => ({
  plugins: [viteSingleFile({ outputFileName: 'parabola-arcade.html' }), addContentSecurityPolicy()],
  publicDir: false,
  build: { outDir: 'dist-single' },
});

export default defineConfig(({ mode }) =>
  mergeConfig(sharedConfig, mode === 'single' ? createSingleFileConfig() : createSiteConfig()),
);
