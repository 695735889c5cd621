import { join } from 'node:path';
import { expect, test } from 'vitest';
import { desk, importFiles, importText, lines, runSql } from './importing';

const START = 1_700_000_000;
const trades = (header, cells, from = 0) =>
  lines(
    `time,price,size,${header}`,
    cells.map((cell, row) => `${START + from + row},10,1,${cell}`),
  );

test('a blank or text cell is a missing value, and makes no row bad', async () => {
  const { extra, report } = await importText(
    trades('signal,note', ['0.5,a', ',b', 'halted,c', '#N/A,d', '-2e3,e']),
  );
  expect(extra).toEqual({ 'file.signal': [0.5, NaN, NaN, NaN, -2000] });
  expect(report).toMatchObject({ ticks: 5, carried: ['signal'] });
});

test.each(['', 'NaN', 'NA'])('a column that is "%s" all through the first rows is carried', async (blank) => {
  const { extra } = await importText(trades('signal', [...Array(500).fill(blank), 3]));
  expect(extra['file.signal'].slice(-2)).toEqual([NaN, 3]);
});

test('values stay with their quotes through sorting and the skipping of blank rows', async () => {
  const { extra } = await importText(
    lines('time,bid,ask,funding', `${START + 2},1,2,30`, `${START},1,,10`, `${START + 1},1,2,20`),
  );
  expect(extra['file.funding']).toEqual([20, 30]);
});

test('a decimal comma is read even where the prices are whole', async () => {
  const { extra } = await importText(lines('time;price;signal', `${START};10;0,5`, `${START + 1};11;1,250`));
  expect(extra['file.signal']).toEqual([0.5, 1.25]);
});

test('overlapping files are not compared by them, and a file may lack one', async () => {
  const { extra, report } = await importFiles({
    'a.csv': trades('signal', [1, 2, 3]),
    'b.csv': trades('funding,signal', ['7,20', '8,30', '9,40'], 1),
  });
  expect(extra).toEqual({ 'file.signal': [1, 2, 3, 40], 'file.funding': [NaN, NaN, NaN, 9] });
  expect(report.overlapping).toBe(2);
});

test('Parquet gives its numeric columns, and no other type stops the import', async () => {
  const { folder, run } = await desk();
  await runSql(`COPY (SELECT ${START} + i AS time, 10 AS price, nullif(i, 1)::FLOAT AS FairValue,
      (i / 4)::DECIMAL(9, 2) AS funding, [i] AS list, NULL::INT[] AS lists, NULL::STRUCT(a INT) AS record,
      NULL::BLOB AS bytes, NULL::DATE AS expiry, i AS __index_level_0__
    FROM range(3) AS rows(i)) TO '${join(folder, 'own.parquet')}'`);
  expect((await run(['own.parquet'])).extra).toEqual({
    'file.FairValue': [0, NaN, 2],
    'file.funding': [0, 0.25, 0.5],
  });
});

test.each([
  [
    'binanceAggTrades',
    'agg_trade_id,price,quantity,first_trade_id,last_trade_id,transact_time,is_buyer_maker',
    '1,10,1,2,3,1700000000000,true',
  ],
  ['binanceTrades', 'id,price,qty,quote_qty,time,is_buyer_maker', '1,10,1,10,1700000000000,true'],
  [
    'bybit',
    'timestamp,side,size,price,tickDirection,trdMatchID,grossValue,homeNotional,foreignNotional,RPI',
    '1700000000.5,Buy,1,10,PlusTick,7,1e9,1,10,0',
  ],
  ['okx', 'trade_id/id,side,size,price,created_time', '1,buy,1,10,1700000000000'],
  ['freqtradeTrades', 'timestamp,id,type,side,price,amount,cost', '1700000000000,1,,buy,10,1,10'],
  [
    'tardis',
    'exchange,symbol,timestamp,local_timestamp,id,side,price,amount',
    'x,BTC,1700000000000000,1700000000000001,1,buy,10,1',
  ],
  [
    'databentoQuotes',
    'ts_recv,ts_event,rtype,publisher_id,action,depth,price,size,flags,ts_in_delta,sequence,bid_px_00,ask_px_00,bid_ct_00,bid_px_01',
    '1700000000000000000,1700000000000000000,1,1,A,0,10.5,1,0,5,1,10.5,11.5,1,9.5',
  ],
  [
    'metaTrader5Ticks',
    '<DATE>,<TIME>,<BID>,<ASK>,<LAST>,<VOLUME>,<FLAGS>',
    '2024.01.15,10:00:00.000,1.1,1.2,,,6',
  ],
])('of %s, only a column that the user added is carried', async (layout, header, row) => {
  const { report } = await importText(lines(`${header},signal`, `${row},1`));
  expect(report).toMatchObject({ layout, carried: ['signal'] });
});

test('the columns of trades with no header are not carried', async () => {
  const { report } = await importText(lines('1,10.5,1,2,3,1700000000000,True,True'));
  expect(report).toMatchObject({ layout: 'binanceAggTrades', carried: [] });
});
