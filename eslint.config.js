import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** Each folder of src, and the others that it may import. */
const layers = {
  engine: [],
  rules: ['engine'],
  campaign: ['engine', 'rules'],
  ai: ['engine', 'rules'],
  storage: ['engine', 'rules'],
  play: ['engine', 'rules', 'campaign', 'ai', 'storage'],
  ui: ['engine', 'rules', 'campaign', 'storage', 'play', 'offline'],
  cli: ['engine', 'rules', 'campaign', 'ai', 'storage'],
  offline: [],
  cartography: ['engine'],
  school: ['engine', 'rules', 'campaign', 'ai'],
};

const importsRunOneWay = Object.entries(layers).map(([layer, allowed]) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: Object.keys(layers)
          .filter((other) => other !== layer && !allowed.includes(other))
          .map((other) => ({ regex: `^(\\.\\./)+${other}/`, message: `${layer} may not import ${other}.` })),
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  { files: ['tests/**', '*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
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
  importsRunOneWay,
  {
    // The same position and action must always give the same game.
    files: ['src/{engine,rules,ai}/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'Date', 'performance', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
