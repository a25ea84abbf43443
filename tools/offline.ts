import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Generates the web app manifest and a service worker that precaches every file. */
export function addOfflineSupport(): Plugin[] {
  return VitePWA({
    // src/platform/service-worker.ts registers it. The plugin's own script reloads every open tab.
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Parabola Arcade',
      short_name: 'Parabola',
      theme_color: '#fbf4e4',
      background_color: '#fbf4e4',
      categories: ['games', 'education'],
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      cacheId: 'parabola-arcade',
      globPatterns: ['**/*'],
      globIgnores: ['**/*.gz', '*.webmanifest'],
      maximumFileSizeToCacheInBytes: 8_000_000,
      // The first visit becomes available offline without a reload.
      clientsClaim: true,
      // Mail and learning platforms add their own parameters to a link.
      ignoreURLParametersMatching: [/./],
      // Either option would affect the pages or caches of other apps under this scope.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
      inlineWorkboxRuntime: true,
    },
  });
}
