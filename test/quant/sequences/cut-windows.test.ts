import { expect, test } from 'vitest';
import { cutWindows } from '#quant/sequences/cut-windows';
import { takeWindows } from '#quant/sequences/sequence-rows';
import { fitWindowScaling } from '#quant/sequences/window-scaling';

// Channel "a" is places 0 to 2, and "b" is places 3 to 5.
const sequence = {
  steps: 2,
  channels: ['a', 'b'],
  features: ['x', 'y'],
  values: Float32Array.of(1, 7, 3, 7, 5, 7, 10, 0, 20, 2, 30, 4),
  previous: Uint32Array.of(0, 0, 1, 3, 3, 4),
  ends: [Uint32Array.of(1, 2), Uint32Array.of(4, 5)],
};

test('windows are rows × steps × channels × features, oldest step first', () => {
  expect([...cutWindows(sequence, [1, 0], new Float32Array(99))]).toEqual([
    3, 7, 20, 2, 5, 7, 30, 4, 1, 7, 10, 0, 3, 7, 20, 2,
  ]);
});

test("a swapped feature comes from the other row's window, in every channel", () => {
  const swapped = { feature: 0, ends: takeWindows(sequence, [1, 0]).ends };
  expect([...cutWindows({ ...sequence, swapped }, [0])]).toEqual([3, 7, 20, 0, 5, 7, 30, 2]);
});

test('scaling comes from the given rows alone, and a constant feature becomes 0', () => {
  const scaling = fitWindowScaling(takeWindows(sequence, [0]), [false, false]);
  expect([...cutWindows({ ...sequence, scaling }, [1])].map((value) => value + 0)).toEqual([
    1, 0, 1, 1, 3, 0, 3, 3,
  ]);
});

test('steps of unlike lengths are scaled each by itself, and far values are clipped', () => {
  const scaling = fitWindowScaling(sequence, [true, false]);
  expect([scaling.centre[0], scaling.centre[4], scaling.centre[2], scaling.centre[6]]).toEqual([
    2, 4, 20, 20,
  ]);
  const values = sequence.values.map((value) => value * 1000);
  expect(cutWindows({ ...sequence, values, scaling }, [0])[0]).toBe(8);
});
