import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Each layer may import only those listed for it, and the shared code.
const LAYERS = {
  quant: [],
  workspace: ['quant'],
  import: ['workspace', 'quant'],
  study: ['import', 'workspace', 'quant'],
  export: ['study', 'import', 'workspace', 'quant'],
  engine: ['export', 'study', 'import', 'workspace', 'quant'],
  hosts: ['engine'],
};
const ELECTRON = { regex: '^electron($|/)', message: 'Only hosts/desktop imports Electron.' };
const PLATFORM = { regex: '^(node:|@duckdb/|piscina)', message: 'This layer does no I/O.' };

function mayImport(files, allowed, ...alsoBanned) {
  const banned = Object.keys(LAYERS).filter((layer) => !allowed.includes(layer));
  const patterns = [
    {
      regex: `(^#|\\.\\./)(${banned.join('|')})/`,
      message: 'Imports point one way: see docs/architecture.md.',
    },
    { regex: '/src-(main|renderer|shared)/', message: 'Name another layer by its # alias.' },
    ...alsoBanned,
  ];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['out', 'dist', 'demo-output', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['src-*/**/*.{ts,svelte}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src-main/**/*.ts', 'src-shared/**/*.ts'],
    ignores: ['**/*.as.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['src-renderer/**', 'test/e2e/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
  Object.entries(LAYERS).map(([layer, below]) =>
    mayImport(
      [`src-main/${layer}/**`],
      [layer, ...below],
      ELECTRON,
      ...(layer === 'quant' ? [PLATFORM] : []),
    ),
  ),
  mayImport(['src-main/hosts/desktop/**'], ['hosts', ...LAYERS.hosts]),
  mayImport(['src-shared/**', 'src-renderer/**'], [], ELECTRON, PLATFORM),
);
