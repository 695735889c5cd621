import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { touch, trimCache } from '#workspace/cache-folder';
import { openWorkspace } from '#workspace/workspace';
import { scratchFolder } from '../support/scratch';

const keyed = (digit) => `${digit.repeat(32)}.result`;

test('the cache is trimmed from the longest unused, and never of files in use', async () => {
  const workspace = await openWorkspace(scratchFolder());
  for (const [name, daysOld] of Object.entries({ a: 1, b: 2, c: 3, d: 4 })) {
    const [path, time] = [join(workspace.cache, keyed(name)), Date.now() / 1000 - daysOld * 86_400];
    writeFileSync(path, 'ten bytes.');
    utimesSync(path, time, time);
  }
  await touch(join(workspace.cache, keyed('d')));
  await trimCache(workspace, 25);
  expect(readdirSync(workspace.cache)).toEqual(['a', 'd'].map(keyed));
  await trimCache(workspace, 0);
  expect(readdirSync(workspace.cache)).toEqual([keyed('d')]);
});
