import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';

const linter = new ESLint({ overrideConfig: typescript.configs.disableTypeChecked });

test.each([
  ['src-main/study/a.ts', '#quant/take', true],
  ['src-main/hosts/desktop/a.ts', 'electron', true],
  ['src-renderer/a.ts', '#shared/time', true],
  ['src-main/quant/a.ts', '#workspace/workspace', false],
  ['src-main/quant/bars/a.ts', '../../study/services', false],
  ['src-main/quant/a.ts', 'node:fs', false],
  ['src-main/study/a.ts', '#engine/engine', false],
  ['src-main/hosts/cli/a.ts', '#study/services', false],
  ['src-main/hosts/cli/a.ts', 'electron', false],
  ['src-renderer/a.ts', '#quant/take', false],
  ['src-renderer/a.ts', '../src-main/quant/take', false],
  ['src-shared/a.ts', 'node:path', false],
])('%s may import %s: %s', async (filePath, source, isAllowed) => {
  const [{ messages }] = await linter.lintText(`import '${source}';\n`, { filePath });
  expect([...new Set(messages.map(({ ruleId }) => ruleId))]).toEqual(
    isAllowed ? [] : ['no-restricted-imports'],
  );
});
