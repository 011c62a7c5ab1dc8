import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/test/**', '**/*.test.ts', 'e2e/**'];

/** Which workspace packages each part may import. Nothing may import an app. */
const MAY_IMPORT = {
  'packages/engine': [],
  'packages/room': ['engine'],
  'packages/dividend': ['engine'],
  'packages/clue': ['engine'],
  'packages/protocol': ['engine', 'room'],
  'packages/client': ['protocol'],
  'packages/testbed': ['engine', 'dividend', 'clue', 'protocol', 'client'],
  'packages/trials': ['engine', 'room', 'dividend', 'clue', 'protocol', 'client', 'testbed'],
  'apps/server': ['engine', 'room', 'protocol'],
  'apps/server/src/games': ['engine', 'room', 'protocol', 'dividend', 'clue'],
  'apps/web': ['engine', 'room', 'protocol', 'client', 'dividend', 'clue'],
};
const PURE = ['engine', 'room', 'dividend', 'clue', 'protocol'].map((name) => `packages/${name}`);

const boundaries = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  files: [folder.includes('/src') ? `${folder}/**` : `${folder}/src/**`],
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^@parlour/(?!(${allowed.join('|')})(/|$))`,
            message: `${folder} may import only: ${allowed.join(', ') || 'no other package'}.`,
          },
          {
            regex: '^(\\.\\./)+(apps/|packages/|[^/]+/src/)',
            message: 'Import another package by its name.',
          },
          ...(PURE.includes(folder) ? [{ regex: '^node:', message: 'Rules do no I/O.' }] : []),
        ],
      },
    ],
  },
}));

export default defineConfig(
  globalIgnores(['**/{dist,out,.next,generated,test-results}/', '**/next-env.d.ts']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      // The type checker knows the globals.
      'no-undef': 'off',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['{apps,packages}/*/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  ...boundaries,
  {
    files: PURE.map((folder) => `${folder}/src/**`),
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Chance is passed in.' },
        { object: 'Date', property: 'now', message: 'Time is passed in.' },
      ],
    },
  },
  {
    files: ['apps/web/src/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
