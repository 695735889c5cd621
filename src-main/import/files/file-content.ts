import { createReadStream, createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import { type Readable, pipeline as chain } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGunzip } from 'node:zlib';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { InputError } from '#shared/input-error';
import { quotedList } from '../setting-error';
import type { SourceFile } from './find-files';

const CHUNK_BYTES = 2 ** 18;
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0]);
/** Folders, and what macOS adds to an archive. */
const NOT_DATA = /\/$|^__MACOSX\/|(^|\/)\./;

/** What a file holds, once any gzip or zip is taken off. */
export interface FileContent {
  file: SourceFile;
  /** The name of a zip's member; otherwise the file's own. */
  innerName: string;
  packed: boolean;
  bytes(): AsyncIterable<Buffer>;
}

export function damagedFile(name: string, error: unknown, place = ''): InputError {
  const cause = (error as Error).message.split('\n')[0];
  return new InputError(
    `${name} is cut off or damaged${place} (${cause}). Download or export it again.`,
    'files',
  );
}

function gunzip(packed: AsyncIterable<Buffer>): Readable {
  // A failure reaches the reader through the stream that is returned.
  return chain(packed, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined);
}

function openZip(path: string): Promise<ZipFile> {
  return promisify<string, Options, ZipFile>(yauzl.open)(path, { autoClose: false });
}

async function onlyMember({ path, name }: SourceFile): Promise<Entry> {
  const members: Entry[] = [];
  try {
    const zip = await openZip(path);
    zip.on('entry', (entry: Entry) => NOT_DATA.test(entry.fileName) || members.push(entry));
    await new Promise((resolve, reject) => zip.on('end', resolve).on('error', reject)).finally(() =>
      zip.close(),
    );
  } catch (error) {
    throw damagedFile(name, error);
  }
  const names = members.map((member) => member.fileName);
  if (names.includes('[Content_Types].xml'))
    throw new InputError(`${name} is a workbook or document. Save its table as CSV.`, 'files');
  if (members.length === 0) throw new InputError(`${name} is an empty zip. Download it again.`, 'files');
  if (members.length > 1) {
    throw new InputError(
      `${name} holds ${members.length} files (${quotedList(names)}), which may be different instruments. Unzip it and name those you want.`,
      'files',
    );
  }
  if (members[0].isEncrypted()) throw new InputError(`${name} needs a password. Unzip it first.`, 'files');
  return members[0];
}

/** The zip reader checks no checksum, but zlib does when the same bytes are framed as gzip. */
async function* framedAsGzip(deflated: Readable, { crc32, uncompressedSize }: Entry): AsyncGenerator<Buffer> {
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(crc32);
  trailer.writeUInt32LE(uncompressedSize % 2 ** 32, 4);
  yield GZIP_HEADER;
  yield* deflated;
  yield trailer;
}

async function* memberBytes(path: string, member: Entry): AsyncGenerator<Buffer> {
  const zip = await openZip(path);
  try {
    const stored = await zip.openReadStreamPromise(member, { decodeFileData: false });
    yield* member.compressionMethod === 0 ? stored : gunzip(framedAsGzip(stored, member));
  } finally {
    zip.close();
  }
}

async function signatureOf(path: string): Promise<string> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close());
  return buffer.toString('hex');
}

/** Files are known by their first bytes, whatever their names end in. */
export async function openContent(file: SourceFile): Promise<FileContent> {
  const signature = await signatureOf(file.path);
  if (/^504b0(304|506)/.test(signature)) {
    const member = await onlyMember(file);
    return {
      file,
      innerName: basename(member.fileName),
      packed: true,
      bytes: () => memberBytes(file.path, member),
    };
  }
  const stored = (): Readable => createReadStream(file.path, { highWaterMark: CHUNK_BYTES });
  const packed = signature.startsWith('1f8b');
  return { file, innerName: file.name, packed, bytes: packed ? () => gunzip(stored()) : stored };
}

/** Where DuckDB can read the content: the file itself, or else `scratchPath`, which it is unpacked to. */
export async function plainPath(
  content: FileContent,
  scratchPath: string,
  signal: AbortSignal,
): Promise<string> {
  if (!content.packed) return content.file.path;
  await pipeline(content.bytes(), createWriteStream(scratchPath, { highWaterMark: 8 * CHUNK_BYTES }), {
    signal,
  });
  return scratchPath;
}
