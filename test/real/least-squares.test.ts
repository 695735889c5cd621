import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kernelMemory } from '#quant/kernels/arena';
import { Crew, crewBoard } from '#quant/kernels/crew';
import { FitArena } from '#quant/models/fit-arena';
import { leastSquares } from '#quant/models/linear/least-squares';
import { realFile } from '../support/real-data';

function readProblem(name) {
  const text = readFileSync(realFile(`nist/${name}.dat`), 'utf8');
  const certified = [...text.matchAll(/^\s+B(\d)\s+(\S+)\s+\S+\s*$/gm)].map(([, term, value]) => ({
    term: Number(term),
    value: Number(value),
  }));
  const rows = text
    .split('\n')
    .slice(60)
    .filter((line) => line.trim())
    .map((line) => line.trim().split(/\s+/).map(Number));
  // With one predictor, the terms are its powers.
  const columns = certified.map(({ term }) =>
    rows.map((row) => (row.length === 2 || term === 0 ? row[1] ** term : row[term])),
  );
  return { columns, targets: rows.map(([target]) => target), certified: certified.map(({ value }) => value) };
}

function solve(columns, targets) {
  const workshop = { arena: new FitArena(kernelMemory(), 0, Infinity), crew: new Crew(crewBoard(), 0, 1) };
  const read = (column, first, values) =>
    values.set((columns[column] ?? targets).slice(first, first + values.length));
  return leastSquares(workshop, { rows: targets.length, columns: columns.length, ridge: 0, read })(() => {});
}

const largestError = (found, certified) =>
  Math.max(...certified.map((value, at) => Math.abs(found[at] / value - 1)));

test.each([
  ['Norris', 2],
  ['Pontius', 3],
  ['NoInt1', 1],
  ['Longley', 7],
  ['Wampler1', 6],
])("%s's %i certified coefficients are met to 9 digits, also with a column repeated", (name, count) => {
  const { columns, targets, certified } = readProblem(name);
  expect(certified).toHaveLength(count);
  expect(largestError(solve(columns, targets), certified)).toBeLessThan(1e-9);
  const [copy, ...shared] = solve([columns.at(-1), ...columns], targets);
  shared[count - 1] += copy;
  expect(largestError(shared, certified)).toBeLessThan(1e-9);
});
