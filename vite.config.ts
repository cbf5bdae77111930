import { defineConfig } from 'vitest/config';
import { VitePWA } from 'vite-plugin-pwa';

const PAPER = '#f6eed9';

const offline = () =>
  VitePWA({
    // The app registers the worker itself, so that an update never reloads a tab unasked.
    injectRegister: false,
    includeManifestIcons: false,
    workbox: {
      globPatterns: ['**/*.{js,json,css,html,svg,png,woff2}'],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
    manifest: {
      name: 'Bivouac',
      short_name: 'Bivouac',
      description: 'American Civil War campaign games for a phone or tablet, with no network.',
      display: 'standalone',
      background_color: PAPER,
      theme_color: PAPER,
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        publicDir: false,
        build: {
          outDir: 'dist/cli',
          emptyOutDir: false,
          rolldownOptions: { output: { entryFileNames: 'bivouac.js' } },
        },
      }
    : {
        // Relative addresses let the app run from any sub-path.
        base: './',
        plugins: [offline()],
        build: {
          outDir: 'dist/app',
          chunkSizeWarningLimit: 2000,
          cssCodeSplit: false,
          // Chromium then compiles a script on another thread as it loads, and not bit by bit under the player's taps.
          rolldownOptions: { output: { postBanner: '//# allFunctionsCalledOnLoad' } },
        },
        worker: { format: 'es' },
        test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
      },
);
