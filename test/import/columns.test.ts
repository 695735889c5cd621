import { describe, expect, test } from 'vitest';
import { at, importFiles, importText, lines, refusal } from './importing';
import { zip } from './zip';

describe('columns', () => {
  const UNUSUAL = lines("when,it's worth,n", '1700000000,5,2');

  test('unusual headers are asked about, and read once they are mapped', async () => {
    await expect(importText(UNUSUAL)).rejects.toMatchObject(
      refusal('columns.time', /--columns time=.*"when"/),
    );
    const { ticks } = await importText(UNUSUAL, {
      columns: { time: 'When', price: "it's worth", size: 'n' },
    });
    expect(ticks).toEqual({ time: [1.7e15], price: [5], size: [2], side: [0] });
  });

  test('a mistyped header gets a suggestion', async () => {
    await expect(importText(UNUSUAL, { columns: { time: 'wen' } })).rejects.toMatchObject(
      refusal('columns.time', /Did you mean "when"/),
    );
  });

  test('two price columns are asked about', async () => {
    const content = lines('time,Price (USD),Price (EUR)', '1700000000,5,4');
    await expect(importText(content)).rejects.toMatchObject(
      refusal('columns.price', /several price columns/),
    );
  });

  test('a file with no header is not guessed at, and is read by column numbers', async () => {
    const content = lines('7,25.3,7.5,1700000000');
    await expect(importText(content)).rejects.toMatchObject(refusal('columns', /no header/));
    const { ticks } = await importText(content, { columns: { time: '4', price: '3', size: '2' } });
    expect(ticks).toMatchObject({ price: [7.5], size: [25.3] });
  });

  test('without sizes, every size is 0 and the report says so', async () => {
    const { ticks, report } = await importText(lines('time,price', '1700000000,5'));
    expect([ticks.size, report.hasSize]).toEqual([[0], false]);
  });

  test('a side column that does not say buy or sell is left out, with a warning', async () => {
    const { ticks, report } = await importText(lines('time,price,side', '1700000000,5,bid'));
    expect(ticks.side).toEqual([0]);
    expect(report.warnings.join()).toMatch(/"side" does not say buy or sell/);
  });
});

describe('symbols', () => {
  const rowsOf = (symbol, count, price) => Array(count).fill(`1700000000,${price},${symbol}`);

  test.each([2, 5000])('a second symbol after %i rows is never mixed in', async (count) => {
    const content = lines('time,price,symbol', rowsOf('AAA', count, 1), rowsOf("B'B", 2, 2));
    await expect(importText(content)).rejects.toMatchObject(refusal('symbol', /"AAA", "B'B"/));
    const { ticks, report } = await importText(content, { symbol: "B'B" });
    expect([ticks.price, report.symbol, report.rows]).toEqual([[2, 2], "B'B", 2]);
  });

  test('the only symbol is reported, and one that is absent is refused', async () => {
    const content = lines('time,price,symbol', rowsOf('AAA', 2, 1));
    expect((await importText(content)).report.symbol).toBe('AAA');
    await expect(importText(content, { symbol: 'ZZZ' })).rejects.toMatchObject(refusal('symbol', /"ZZZ"/));
  });

  test('files of different symbols are not joined', async () => {
    const files = {
      'a.csv': lines('time,price,symbol', '1700000000,1,AAA'),
      'b.csv': lines('time,price,symbol', '1700000001,2,BBB'),
    };
    await expect(importFiles(files)).rejects.toMatchObject(refusal('symbol', /"AAA", "BBB"/));
  });
});

describe('vendor layouts', () => {
  test('aggTrades in milliseconds with a header and in microseconds without make one series', async () => {
    const header = 'agg_trade_id,price,quantity,first_trade_id,last_trade_id,transact_time,is_buyer_maker';
    const { ticks, report } = await importFiles({
      'dec.csv': lines(header, '1,100.5,2,10,11,1735689599999,true'),
      'jan.zip': zip({ 'jan.csv': lines('2,101,0.5,12,12,1735689600000001,False,True') }),
    });
    expect(ticks).toEqual({
      time: [at('2024-12-31T23:59:59.999'), at('2025-01-01T00:00:00', 1)],
      price: [100.5, 101],
      size: [2, 0.5],
      side: [-1, 1],
    });
    expect(report).toMatchObject({
      layout: 'binanceAggTrades',
      spikes: 'off',
      timeZoneAssumed: false,
      warnings: [],
    });
  });

  test("Lean's ticks are scaled, dated by their name in New York, and lose flagged prints", async () => {
    const day = lines('34200000,505000,100,P,0,0', '34200001,505100,5,D,20,1');
    const files = {
      '20240117_trade.zip': zip({ '20240117_abc_Trade_Tick.csv': day }),
      '20240717_trade.csv': day,
    };
    const { ticks, report } = await importFiles(files);
    expect(ticks).toMatchObject({
      time: [at('2024-01-17T14:30:00'), at('2024-07-17T13:30:00')],
      price: [50.5, 50.5],
    });
    expect(report).toMatchObject({
      layout: 'leanTicks',
      rows: 4,
      offMarket: 2,
      timeZone: 'America/New_York',
      session: { start: '04:00', end: '20:00', timeZone: 'America/New_York' },
    });
    expect((await importFiles(files, { spikes: 'off' })).report.ticks).toBe(4);
  });

  test("Lean's ticks with no date in their name are refused", async () => {
    await expect(importText('34200000,505000,100,P,0,0')).rejects.toMatchObject(
      refusal('files', /date in its name/),
    );
  });

  test.each([
    ['bars whose high is below their low', '34200000,505000,504000,506000,505000,1'],
    ['futures ticks that are not named for a contract', '34200000,1300,1,usa,,0'],
    ['quotes stamped in seconds', '1700000000,1.1011,1.1013'],
  ])('%s are not taken for a layout that they resemble, even if it is named', async (_, row) => {
    const files = { '20240117_trade.csv': lines(row) };
    await expect(importFiles(files)).rejects.toMatchObject(refusal('columns', /no known layout/));
    await expect(importFiles(files, { layout: 'leanTicks' })).rejects.toMatchObject(
      refusal('layout', /columns of leanTicks/),
    );
  });
});
