import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, URL } from 'node:url';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import ts from 'typescript-eslint';

/** Shared code reaches a game only through these. */
const GAME_LIST = ['index', 'registry', 'definition'].map((name) => `src/games/${name}.ts`);

/** Each shared folder of src, and what else it may import. */
const LAYERS = {
  engine: [],
  offline: [],
  ai: ['src/engine'],
  campaign: ['src/engine', ...GAME_LIST],
  storage: ['src/engine', ...GAME_LIST],
  play: ['src/engine', 'src/ai', 'src/storage', ...GAME_LIST],
  cli: ['src/engine', 'src/ai', 'src/campaign', 'src/storage', ...GAME_LIST, 'package.json'],
  ui: ['src/engine', 'src/campaign', 'src/storage', 'src/play', 'src/offline', ...GAME_LIST, 'docs'],
};

const SCREEN_KIT = ['src/ui/kit', 'src/ui/map', 'src/ui/common'];

/** A guided game is played on a shipped campaign. */
const FOR_GUIDES = ['campaigns', 'src/campaign/read.ts', 'src/games/registry.ts'];

const ROOT = fileURLToPath(new URL('.', import.meta.url));

const GAMES = readdirSync(join(ROOT, 'src/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `src/games/${name}`);

/** These files may import packages, these paths, and nothing else. Where two borders match a file, the later holds. */
function border(files, allowed) {
  const message = `${files} may import only: ${allowed.join(', ') || 'packages'}.`;
  const zones = [{ target: 'src', from: '.', except: ['node_modules', ...allowed], message }];
  return { files: [files], rules: { 'import-x/no-restricted-paths': ['error', { basePath: ROOT, zones }] } };
}

function bordersOf(game) {
  const forRules = ['src/engine', `${game}/rules`];
  const forScreens = [...forRules, `${game}/ui`, ...SCREEN_KIT];
  return [
    border(`${game}/index.ts`, [game, 'src/games/definition.ts']),
    border(`${game}/rules/**`, forRules),
    border(`${game}/ai/**`, [...forRules, `${game}/ai`, 'src/ai']),
    border(`${game}/ui/**`, forScreens),
    border(`${game}/ui/guide.ts`, [...forScreens, ...FOR_GUIDES]),
  ];
}

const borders = [
  // So a new folder must be given its place here.
  border('src/**', []),
  ...Object.entries(LAYERS).map(([layer, allowed]) =>
    border(`src/${layer}/**`, [`src/${layer}`, ...allowed]),
  ),
  border(
    'src/games/index.ts',
    GAMES.map((game) => `${game}/index.ts`),
  ),
  border('src/games/registry.ts', ['src/engine', ...GAME_LIST]),
  border('src/games/definition.ts', ['src/engine', 'src/ai', 'src/ui']),
  GAMES.map(bordersOf),
];

const CLOCK = ['Date', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame'];
const HOST = [
  'window',
  'document',
  'navigator',
  'location',
  'localStorage',
  'fetch',
  'process',
  'globalThis',
  'self',
];

export default defineConfig(
  { ignores: ['.cache', 'dist', 'test-results'] },
  js.configs.recommended,
  { files: ['tests/**', 'tools/**', '*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.{ts,tsx}', 'tools/*.ts', 'tools/{build,maps,train}/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx', '.js'] })],
    },
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // An import of types, or one that is made later, cannot find a module half loaded.
      'import-x/no-cycle': ['error', { ignoreExternal: true, allowUnsafeDynamicCyclicDependency: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  borders,
  {
    // The same position and action must always give the same game.
    files: ['src/{engine,ai}/**', 'src/games/*/{rules,ai}/**'],
    rules: {
      'no-restricted-globals': ['error', ...CLOCK, ...HOST, 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
