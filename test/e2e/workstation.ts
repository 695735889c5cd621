import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startBrowser, startElectron } from './hosts';

export { expect };

export const SMALL_STUDY = { format: 1, instruments: { sim: { simulated: { rows: 200_000 } } } };

/** The parts of the window, by the names that a user sees. */
function partsOf(page) {
  const stage = (name) =>
    page.getByRole('navigation').getByRole('button', { name: new RegExp(`\\b${name}\\b`) });
  const settings = page.getByRole('region', { name: 'Settings' });
  const field = (name) => settings.getByRole('group', { name, exact: true });
  return {
    stage,
    settings,
    field,
    chart: page.getByRole('application', { name: 'Price chart' }),
    button: (name) => page.getByRole('button', { name, exact: true }),
    fact: (name) => page.locator(`dt:text-is("${name}") + dd`),
    current: (name) => expect(stage(name)).toHaveAttribute('data-state', 'current'),
    hasBars: (count) => expect(stage('Bars')).toHaveAttribute('title', new RegExp(`^${count} bars`)),
    async enter(name, text) {
      await field(name).getByRole('textbox').fill(text);
      await page.keyboard.press('Enter');
    },
  };
}

export const test = base.extend({
  host: ['electron', { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'tickwright-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  /** Starts the product, on the first screen or on a study. Any error in the page fails the test. */
  start: async ({ host, folder }, use) => {
    const started = [];
    const errors = [];
    await use(async (study) => {
      const studyPath = study && join(folder, 'test.study.json');
      if (study) writeFileSync(studyPath, JSON.stringify(study));
      const running = await (host === 'electron' ? startElectron : startBrowser)(
        join(folder, 'workspace'),
        studyPath,
      );
      started.push(running);
      running.page.on('pageerror', (error) => errors.push(error.message));
      running.page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      return { ...running, ...partsOf(running.page), studyPath };
    });
    await started.at(-1)?.close();
    expect(errors).toEqual([]);
  },
});
