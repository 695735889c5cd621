import { gzipSync } from 'node:zlib';

function littleEndian(...fields) {
  return Buffer.concat(
    fields.map(([width, value]) => {
      const bytes = Buffer.alloc(width);
      bytes.writeUIntLE(value, 0, width);
      return bytes;
    }),
  );
}

/** A zip of these members. A gzip holds the same deflated bytes, checksum and length. */
export function zip(members) {
  let body = Buffer.alloc(0);
  let directory = Buffer.alloc(0);
  for (const [member, content] of Object.entries(members)) {
    const [name, gzip] = [Buffer.from(member), gzipSync(content)];
    const deflated = gzip.subarray(10, -8);
    const [checksum, length] = [8, 4].map((back) => gzip.readUInt32LE(gzip.length - back));
    const fields = littleEndian(
      [2, 20],
      [2, 0],
      [2, 8],
      [4, 0],
      [4, checksum],
      [4, deflated.length],
      [4, length],
      [2, name.length],
      [2, 0],
    );
    const place = littleEndian([6, 0], [4, 0], [4, body.length]);
    directory = Buffer.concat([directory, littleEndian([4, 0x02014b50], [2, 20]), fields, place, name]);
    body = Buffer.concat([body, littleEndian([4, 0x04034b50]), fields, name, deflated]);
  }
  const count = [2, Object.keys(members).length];
  const end = littleEndian(
    [4, 0x06054b50],
    [4, 0],
    count,
    count,
    [4, directory.length],
    [4, body.length],
    [2, 0],
  );
  return Buffer.concat([body, directory, end]);
}
