import { expect, test } from 'vitest';
import { terminal } from '../support/command-line';

test('run applies manual labels, says how many, and describes every column', () => {
  const shell = terminal();
  const run = () => shell.run('run', 'a.study.json', '--out', 'out', '--until', 'labels', '--format', 'csv');
  shell.write('a.study.json', { format: 1, instruments: { sim: { simulated: { rows: 5000 } } } });
  run();
  const [first, second, third] = shell.rows('out/labels.csv');
  const edits = [
    { instrument: 'sim', time: first.time, label: first.label === 1 ? -1 : 1, note: '<b>+1' },
    { instrument: 'sim', time: second.time, exclude: true },
    { instrument: 'sim', time: '1999-01-01T00:00:00Z', label: 1 },
  ];
  shell.write('a.labels.json', { format: 1, edits });

  const { stdout, stderr } = run();
  expect(stdout).toContain('Manual labels: 2 applied (1 changed, 1 excluded, 1 annotated), 1 unmatched');
  expect(stderr).toContain('Manual edits that match no label: 1');
  const rows = shell.rows('out/labels.csv');
  expect(rows[0]).toMatchObject({
    label: edits[0].label,
    computed_label: first.label,
    manual: 'true',
    note: '<b>+1',
  });
  expect(rows[1].bar).toBe(third.bar);
  expect(shell.read('out/report.html')).toContain('Set by hand');
  for (const name of [...Object.keys(rows[0]), ...Object.keys(shell.rows('out/bars.csv')[0])])
    expect(shell.read('out/columns.txt')).toMatch(new RegExp(`^  ${name} +\\w+ +\\S.+$`, 'm'));
});

test("a bundle's manifest counts the manual labels behind its model", () => {
  const shell = terminal();
  shell.write('a.study.json', {
    format: 1,
    instruments: { sim: { simulated: { rows: 20_000 } } },
    models: { logistic: { type: 'logistic' } },
  });
  shell.json('run', 'a.study.json', '--out', 'out', '--until', 'labels', '--format', 'csv');
  const edits = [{ instrument: 'sim', time: shell.rows('out/labels.csv')[50].time, label: 1 }];
  shell.write('a.labels.json', { format: 1, edits });
  shell.json('export', 'a.study.json', '--model', 'logistic', '--out', 'bundle');
  const { manualLabels } = JSON.parse(shell.read('bundle/manifest.json'));
  expect(manualLabels).toEqual({ changed: 1, added: 0, excluded: 0 });
});
