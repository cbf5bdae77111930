import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { CONTENT_POLICY } from './src/cli/policy.ts';
import { SHARE_FIELDS, SHARE_QUERY } from './src/offline/protocol.ts';
import { campaignIndex } from './tools/build/campaign-index.ts';
import { nameFilesByGame } from './tools/build/game-files.ts';
import { packedMaps } from './tools/build/packed-maps.ts';
import { packedWeights } from './tools/build/packed-weights.ts';
import { sizeBudgets } from './tools/build/size-budgets.ts';

const PAPER = '#f6eed9';

/** The oldest browsers that have what the app needs; docs/installing.md says why. */
const BROWSERS = ['chrome111', 'edge111', 'firefox115', 'safari16.4', 'ios16.4'];

/** The lazy chunks that play does not run. */
const NOT_IN_PLAY = ['Rulebook', 'Importer'];

const offline = () =>
  VitePWA({
    // The app registers the worker itself, so that an update never reloads a tab unasked.
    injectRegister: false,
    includeManifestIcons: false,
    strategies: 'injectManifest',
    srcDir: 'src/offline',
    filename: 'sw.ts',
    injectManifest: {
      globPatterns: ['**/*.{js,json,bin,css,html,svg,png,avif,woff2}'],
      rollupFormat: 'iife',
      buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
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
      share_target: {
        action: `./${SHARE_QUERY}`,
        method: 'POST',
        enctype: 'multipart/form-data',
        params: {
          text: SHARE_FIELDS.text,
          files: [{ name: SHARE_FIELDS.files, accept: ['text/plain', '.txt'] }],
        },
      },
      // A system goes by the last extension alone, so `.bivouac.txt` would match nothing.
      file_handlers: [{ action: './', accept: { 'text/plain': ['.txt'] } }],
    },
  });

// Not in development, where styles are put in by script.
const policy: Plugin = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY } },
  ],
};

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        publicDir: false,
        build: {
          outDir: 'dist/cli',
          emptyOutDir: false,
          rolldownOptions: {
            // The command line never loads a game's screens.
            external: [/^\.\/(ui\/|rulebook\.md)/],
            output: { entryFileNames: 'bivouac.js', codeSplitting: false },
          },
        },
      }
    : {
        // Relative addresses let the app run from any sub-path.
        base: './',
        plugins: [campaignIndex(), packedMaps(), nameFilesByGame(), offline(), policy, sizeBudgets()],
        build: {
          outDir: 'dist/app',
          target: BROWSERS,
          chunkSizeWarningLimit: 2000,
          cssCodeSplit: false,
          rolldownOptions: {
            // The page reaches a general only through its worker.
            external: ['./ai'],
            output: {
              // Chromium then compiles it on another thread as it loads, and not bit by bit under the player's taps.
              postBanner: ({ name, isEntry }) =>
                isEntry || NOT_IN_PLAY.includes(name) ? '' : '//# allFunctionsCalledOnLoad',
            },
          },
        },
        worker: { format: 'es', plugins: () => [packedMaps(), packedWeights()] },
        test: {
          projects: [
            {
              extends: true,
              test: { name: 'source', include: ['tests/**/*.test.ts'], exclude: ['tests/cli/**'] },
            },
            {
              extends: true,
              test: { name: 'built', include: ['tests/cli/**/*.test.ts'], globalSetup: 'tests/build-all.ts' },
            },
          ],
          setupFiles: 'tests/setup.ts',
          testTimeout: process.env.LONG ? 600_000 : 120_000,
          maxWorkers: '100%',
          // Whole games run a third sooner as Node's own modules, loaded and warmed up once for each worker.
          isolate: false,
          execArgv: ['--import', '@oxc-node/core/register', '--max-semi-space-size=64'],
          server: {
            deps: {
              external: [
                /\/(tools(?!\/fresh-build)|src\/(engine|campaign|ai|storage|play|cli|games(?!\/[^/]+\/ui\/)))\//,
              ],
            },
          },
        },
      },
);
