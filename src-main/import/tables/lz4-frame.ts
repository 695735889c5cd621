import lz4 from 'lz4js';

const FLAGS_AT = 4;
const HAS_BLOCK_CHECKSUMS = 0x10;
const HAS_CONTENT_SIZE = 0x08;
const BLOCK_LENGTH = 0x7fff_ffff;

/** lz4js garbles a frame whose blocks have checksums, as those of polars do, so they are taken out first. */
export function decodeLz4Frame(frame: Uint8Array): Uint8Array {
  const flags = frame[FLAGS_AT];
  if (!(flags & HAS_BLOCK_CHECKSUMS)) return lz4.decompress(frame);
  const bytes = Buffer.from(frame);
  bytes[FLAGS_AT] &= ~HAS_BLOCK_CHECKSUMS;
  let at = flags & HAS_CONTENT_SIZE ? 15 : 7;
  const parts = [bytes.subarray(0, at)];
  for (let length; (length = bytes.readUInt32LE(at) & BLOCK_LENGTH) > 0; at += 4 + length + 4)
    parts.push(bytes.subarray(at, at + 4 + length));
  return lz4.decompress(Buffer.concat([...parts, bytes.subarray(at)]));
}
