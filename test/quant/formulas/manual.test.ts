import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { FUNCTIONS } from '#quant/formulas/operations';
import { planFormula } from '#quant/formulas/single-formula';
import { FUNCTION_GROUPS } from '#shared/results/formulas';
import { CONTEXT } from './formula-values';

const PAGE = resolve(import.meta.dirname, '../../../docs/formulas.md');

function row([name, { signature, help, example }]) {
  const context = { ...CONTEXT, role: name === 'lead' ? 'label' : 'feature' };
  const { warmUp } = planFormula({ name, text: example, setting: '' }, context);
  return `| \`${signature}\` | ${help} | \`${example}\` | ${warmUp} |`;
}

function section(title) {
  const rows = Object.entries(FUNCTIONS)
    .filter(([, { group }]) => group === title)
    .sort(([first], [second]) => first.localeCompare(second, 'en'))
    .map(row);
  return [`### ${title}\n`, '| Function | Gives | Example | Warm-up |', '|-|-|-|-|', ...rows].join('\n');
}

test('the manual lists every function with its own help, and an example that compiles', async () => {
  const tables = `\n\n${FUNCTION_GROUPS.map(section).join('\n\n')}\n\n`;
  const page = readFileSync(PAGE, 'utf8').replace(/(?<=<!-- functions -->).*(?=<!-- end of)/s, () => tables);
  await expect(await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE })).toMatchFileSnapshot(
    PAGE,
  );
});
