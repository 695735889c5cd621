/** Any odd number with bits all over. */
const MULTIPLIER: u64 = ((<u64>0x5851f42d) << 32) | 0x4c957f2d;

/** Fletcher's checksum on 64-bit lanes, folded to 53 bits. It keeps up with memory, and finds accidents, not forgeries. */
export function checksum(start: usize, bytes: usize): f64 {
  const end = start + bytes;
  let sums = i64x2(1, 1);
  let sumsOfSums = i64x2(0, 0);
  let at = start;
  for (; at + 16 <= end; at += 16) {
    sums = i64x2.add(sums, v128.load(at));
    sumsOfSums = i64x2.add(sumsOfSums, sums);
  }
  let folded = mix(mix(0, i64x2.extract_lane(sums, 0)), i64x2.extract_lane(sums, 1));
  folded = mix(mix(folded, i64x2.extract_lane(sumsOfSums, 0)), i64x2.extract_lane(sumsOfSums, 1));
  for (; at < end; at++) folded = mix(folded, load<u8>(at));
  return <f64>(folded >> 11);
}

function mix(folded: u64, word: u64): u64 {
  return rotl((folded ^ word) * MULTIPLIER, 29);
}
