import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { reportHtml } from '#export/report/report-html';
import { barsReport, fullReport } from './example-report';

const pageOf = async (report) => parseHTML(await reportHtml(report)).document;
const textsOf = (page, selector) =>
  [...page.querySelectorAll(selector)].map((node) => node.textContent.trim());

test('the verdicts come first, and each score stands beside the baseline', async () => {
  const page = await pageOf(fullReport('line'));
  expect(textsOf(page, 'h2')[0]).toBe('Verdict');
  expect(textsOf(page, '.verdicts strong')).toEqual(['boost: edge', 'line: no edge', 'line: no edge']);
  const rows = [...page.querySelectorAll('tbody tr')].map((row) => textsOf(row, 'th, td').slice(0, 4));
  expect(rows[2]).toEqual(['Baseline', '0.405', '0.135', '0.333']);
  expect(rows[3]).toEqual(['Accuracy', '0.461', '0.431 to 0.491', '0.405']);
  expect(page.body.textContent).toContain('scored 2 times');
  expect(textsOf(page, '.simulated strong')).toEqual(['Simulated data.']);
});

test('the plots carry their counts and axis labels as text', async () => {
  expect(textsOf(await pageOf(fullReport('line')), 'svg text')).toEqual(
    expect.arrayContaining([
      '430',
      'True label',
      'Direction',
      'Log loss',
      '3,600 (40%)',
      '■ train 5,388',
      '■ purged 12',
      'False positive rate',
      'Probability given',
      'Rise in held-out loss',
      'Share of the gain',
      'Time (UTC)',
    ]),
  );
});

test('the page loads nothing, and defines every colour that it uses in both themes', async () => {
  const text = await reportHtml(fullReport('line'));
  expect(text).not.toMatch(/<script|<link|src=|href=|url\(|@import|NaN|undefined/);
  const used = new Set(text.match(/(?<=var\()--[\w-]+/g));
  expect(used).toContain('--accent');
  for (const name of used) expect(text.split(`${name}:`)).toHaveLength(3);
});

test("the user's words stay text", async () => {
  const words = '</pre></title><img src="x"> & <b>';
  const page = await pageOf(fullReport(words));
  expect(page.querySelectorAll('img, b')).toHaveLength(0);
  expect(textsOf(page, '.warnings li')).toEqual([words]);
  expect(JSON.parse(textsOf(page, 'pre')[0]).target).toBe(words);
});

test('a run that ends at the bars has its counts, and no verdict, plot or mark of simulation', async () => {
  const page = await pageOf(barsReport('spy'));
  expect(textsOf(page, 'h2')).toEqual(['Warnings', 'Data', 'Study']);
  expect(textsOf(page, 'td')).toEqual(expect.arrayContaining(['1,887,260', '36,000', '200']));
  expect(page.querySelectorAll('svg, .simulated')).toHaveLength(0);
});

test('a regression has a distribution in place of classes, and quotes the toll of the spread', async () => {
  const report = fullReport('btc');
  const distribution = [{ from: -0.01, to: 0.01, count: 9000 }];
  const labels = {
    ...report.labels,
    task: 'regression',
    classes: [],
    distribution,
    spread: { winners: 400, lost: 100 },
  };
  const page = await reportHtml({ ...barsReport('btc'), labels });
  expect(page).toContain('Distribution of the labels');
  expect(page).not.toContain('Class balance');
  expect(page).toContain('100 (25%)');
});
