import { build, runnerImport, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { isPhysicsEngineChunk, getRouteScripts } from './route-scripts.ts';

type OutputFile = Rolldown.OutputAsset | Rolldown.OutputChunk;

/** As a script's first line, this makes Chromium compile it while downloading, off the main thread. */
const EAGER_COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

async function bundleBeforePaint(
  { root, resolve, build: { target } }: ResolvedConfig,
  routes: object,
): Promise<string> {
  const [{ output }] = (await build({
    root,
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: resolve.alias },
    define: { ROUTE_SCRIPTS: JSON.stringify(routes) },
    build: {
      target,
      write: false,
      lib: { entry: 'src/app/before-paint.ts', formats: ['iife'], name: 'beforePaint' },
      // The script imports from modules that also use React, which must be tree-shaken out.
      rolldownOptions: { treeshake: { moduleSideEffects: false, manualPureFunctions: ['createContext'] } },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code.trim();
}

/** Replaces the source paths of images in `html` with their built file names. */
function resolveAssetUrls(html: string, files: OutputFile[]): string {
  return html.replaceAll(/"\/(src\/.*?)"/g, (_, source) => {
    const asset = files.find((file) => file.type === 'asset' && file.originalFileNames.includes(source));
    if (!asset)
      throw new Error(`The prerendered hub references an asset that is not in the bundle: ${source}`);
    return `"${asset.fileName}"`;
  });
}

async function renderHubs(
  { root, resolve }: ResolvedConfig,
  files: OutputFile[],
): Promise<Record<string, string>> {
  type Prerender = { renderHubs(): Record<string, string> };
  const ignoreStyles: Plugin = {
    name: 'no-styles',
    enforce: 'pre',
    resolveId: (id) => (id.endsWith('.css') ? '\0no-styles' : null),
    load: (id) => (id === '\0no-styles' ? '' : null),
  };
  const options = {
    root,
    resolve: { alias: resolve.alias },
    oxc: { jsx: { development: false } },
    plugins: [ignoreStyles],
  };
  const { module } = await runnerImport<Prerender>('/src/app/prerender.tsx', options);
  const hubs = Object.entries(module.renderHubs());
  return Object.fromEntries(hubs.map(([language, html]) => [language, resolveAssetUrls(html, files)]));
}

/**
 * Inlines the styles, the prerendered hub and a script that preloads a deep link's chunks into index.html.
 */
export function inlineFirstPaint(): Plugin {
  return {
    name: 'first-paint',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const config = this.environment.getTopLevelConfig();
        const files = Object.values(bundle);
        const chunks = files.filter((file) => file.type === 'chunk');
        const page = bundle['index.html'] as Rolldown.OutputAsset;
        const stylesheet = files.find(({ fileName }) => fileName.endsWith('.css')) as Rolldown.OutputAsset;
        delete bundle[stylesheet.fileName];
        for (const chunk of chunks)
          if (!isPhysicsEngineChunk(chunk)) chunk.code = EAGER_COMPILE_HINT + chunk.code;

        const styles = String(stylesheet.source).trim().replaceAll('url(./', 'url(./assets/');
        const [hubStyles, deferredStyles] = styles.split('@layer end-of-hub;');
        if (!deferredStyles)
          throw new Error('The built CSS lacks the "@layer end-of-hub;" marker from end-of-hub.css.');
        const lazyChunks = chunks.filter(({ fileName }) => !String(page.source).includes(fileName));
        const hubs = await renderHubs(config, files);
        const templates = Object.entries(hubs).map(
          ([lang, hub]) => `<template lang="${lang}">${hub}</template>`,
        );
        const script = await bundleBeforePaint(config, getRouteScripts(lazyChunks));
        const prefetchChunks = lazyChunks.filter((chunk) => !isPhysicsEngineChunk(chunk));
        const prefetchMeta = `<meta name="scripts" content="${prefetchChunks.map(({ fileName }) => fileName).join(' ')}">`;
        page.source = String(page.source)
          .replace(
            /<link rel="stylesheet".*?>/,
            () => `<style>${hubStyles}</style>${templates.join('')}${prefetchMeta}`,
          )
          .replace('<div id="root"></div>', (root) => `${root}<script>${script}</script>`)
          .replace('</noscript>', (closingTag) => hubs.en + closingTag)
          .replace('</body>', (closingTag) => `<style>${deferredStyles}</style>${closingTag}`);
      },
    },
  };
}
