import { defineConfig } from '@playwright/test';

const REAL = '**/*.real.spec.ts';

export default defineConfig<{ host: 'electron' | 'browser' }>({
  testDir: 'test/e2e',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 1,
  reporter: 'list',
  projects: [
    { name: 'electron', use: { host: 'electron' }, testIgnore: REAL },
    { name: 'browser', use: { host: 'browser' }, testIgnore: [REAL, '**/*.desktop.spec.ts'] },
    { name: 'real', use: { host: 'electron' }, testMatch: REAL },
    { name: 'bench', use: { host: 'electron' }, testDir: 'test/bench', testMatch: 'window.ts' },
  ],
});
