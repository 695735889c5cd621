import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WORKER_FILE } from '#engine/installation';
import { loadStudy } from '#study/load-study';
import { startServices, stopServices } from '#study/services';
import { shiftedStudies } from '#study/shifted-studies';
import { labelsStage } from '#study/stages/labels-stage';
import { openWorkspace } from '#workspace/workspace';
import { scratchFolder } from '../../support/scratch';

test("an edit outdates the study's labels but not its shifted copies', and a note outdates neither", async () => {
  const folder = scratchFolder();
  const workspace = await openWorkspace(join(folder, 'workspace'));
  const services = startServices(workspace, { threads: 1, memory: 2 ** 30 }, WORKER_FILE, true);
  const bars = { type: 'tick', threshold: 10, shifted: 1 };
  const study = { format: 1, instruments: { sim: { simulated: { rows: 1000 } } }, bars };
  async function keysWith(decisions) {
    const edits = decisions ? [{ instrument: 'sim', time: '2024-01-02T12:00:00Z', ...decisions }] : [];
    writeFileSync(join(folder, 's.labels.json'), JSON.stringify({ format: 1, edits }));
    const job = { signal: new AbortController().signal, report() {} };
    const loaded = await loadStudy(services, { path: join(folder, 's.json'), folder, study }, job);
    return [loaded, ...shiftedStudies(loaded)].map((one) => labelsStage(one).key);
  }
  const [own, shifted] = await keysWith(undefined);
  expect(await keysWith({ note: 'thin' })).toEqual([own, shifted]);
  expect(await keysWith({ label: 1 })).toEqual([expect.not.stringMatching(own), shifted]);
  await stopServices(services);
});
