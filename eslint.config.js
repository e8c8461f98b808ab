import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** Which folders of src/ each folder may import. docs/architecture.md gives the reasons. */
const ARROWS = {
  util: [],
  engine: ['util'],
  sitting: ['util', 'engine'],
  phrases: ['util', 'engine'],
  computer: ['util', 'engine'],
  db: ['util'],
  ledger: ['util', 'engine', 'sitting', 'db'],
  table: ['util', 'engine', 'sitting', 'computer', 'ledger', 'db'],
  locales: ['util', 'engine'],
  pictures: ['util', 'engine', 'locales'],
  discord: [
    'util',
    'engine',
    'sitting',
    'phrases',
    'computer',
    'db',
    'ledger',
    'table',
    'locales',
    'pictures',
  ],
  sandbox: ['util'],
  cli: [
    'util',
    'engine',
    'sitting',
    'phrases',
    'computer',
    'db',
    'ledger',
    'table',
    'locales',
    'pictures',
    'discord',
    'sandbox',
  ],
};

function importsOf(folder) {
  const barred = Object.keys(ARROWS).filter((other) => other !== folder && !ARROWS[folder].includes(other));
  return [
    ...barred.map((other) => ({
      regex: `^(\\.\\./)+${other}/`,
      message: `${folder}/ may not import ${other}/.`,
      allowTypeImports: folder === 'locales',
    })),
    ...(folder === 'discord'
      ? []
      : [{ regex: '^discord\\.js$', message: 'Only discord/ imports discord.js.' }]),
    ...(folder === 'engine'
      ? [{ regex: '^(?!\\./|\\.\\./util/|zod$)', message: 'The engine is pure.' }]
      : []),
  ];
}

export default defineConfig(
  { ignores: ['dist/', 'data/'] },
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: {
        projectService: { allowDefaultProject: ['drizzle.config.ts'] },
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      eqeqeq: 'error',
      // `return refuse(…)` is how a handler ends early.
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.tsx'],
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  ...Object.keys(ARROWS).map((folder) => ({
    files: [`src/${folder}/**/*.ts`, `src/${folder}/**/*.tsx`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: importsOf(folder) }] },
  })),
  {
    // Tests need no annotations, and a wrong guess about a value fails the test by itself.
    files: ['test/**/*.ts'],
    rules: Object.fromEntries(
      [
        'non-null-assertion',
        'unsafe-argument',
        'unsafe-assignment',
        'unsafe-call',
        'unsafe-member-access',
        'unsafe-return',
      ].map((rule) => [`@typescript-eslint/no-${rule}`, 'off']),
    ),
  },
);
