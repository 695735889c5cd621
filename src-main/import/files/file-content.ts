import { createReadStream, createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type Readable, pipeline as chain } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGunzip } from 'node:zlib';
import { Decompress } from 'fzstd';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { InputError } from '#shared/input-error';
import { isFullDisk } from '#workspace/full-disk';
import { quoted, quotedList, settingError } from '../setting-error';
import type { ReadSettings, Reading } from '../tables/table';
import { type SourceFile, unreadableFile } from './find-files';

const CHUNK_BYTES = 2 ** 18;
/** This many bytes may unpack to 128 MB at once. */
const ZSTD_STEP_BYTES = 2 ** 12;
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0]);
/** Folders, notes, and what macOS adds to an archive. */
const NOT_DATA = /\/$|^__MACOSX\/|(^|\/)(\.|readme\b)|\.(pdf|md|html?)$/i;

/** What a file or a member of a zip holds, once it is unpacked. */
export interface FileContent {
  file: SourceFile;
  /** For messages: the file's name, and the member's if there are several. */
  name: string;
  /** The name of a zip's member; otherwise the file's own. */
  innerName: string;
  /** In bytes, unpacked if that is known. */
  size: number;
  packed: boolean;
  bytes(): AsyncIterable<Buffer>;
}

/** A failure to read a file, as the user's kind of error. A full disk is not the file's fault. */
export function damagedFile(name: string, error: unknown, place = ''): unknown {
  if (isFullDisk(error)) return error;
  const cause = (error as Error).message.split('\n')[0].replace(/ in file ".*"/, '');
  return new InputError(
    `${name} is cut off or damaged${place} (${cause}). Download or export it again.`,
    'files',
  );
}

/** Rethrows an error of DuckDB's reading as the file's fault, and any other as it is. */
export function blameFile(name: string): (error: Error) => never {
  return (error) => {
    throw /^(Invalid Input|IO|Invalid) Error/.test(error.message) ? damagedFile(name, error) : error;
  };
}

export function asDamaged(name: string): (error: unknown) => Promise<never> {
  return (error) => Promise.reject(damagedFile(name, error));
}

async function* unzstd(packed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const unpacked: Buffer[] = [];
  const stream = new Decompress((bytes) => bytes.length > 0 && unpacked.push(Buffer.from(bytes)));
  for await (const chunk of packed) {
    for (let from = 0; from < chunk.length; from += ZSTD_STEP_BYTES) {
      stream.push(chunk.subarray(from, from + ZSTD_STEP_BYTES));
      yield* unpacked.splice(0);
    }
  }
  stream.push(new Uint8Array(), true);
  yield* unpacked;
}

function gunzip(packed: AsyncIterable<Buffer>): Readable {
  // A failure reaches the reader through the stream that is returned.
  return chain(packed, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined);
}

function openZip(path: string, options: Options = {}): Promise<ZipFile> {
  return promisify<string, Options, ZipFile>(yauzl.open)(path, { ...options, autoClose: false });
}

async function listMembers({ path, name }: SourceFile): Promise<Entry[]> {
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
  if (members.some((member) => member.isEncrypted()))
    throw new InputError(`${name} needs a password. Unzip it first.`, 'files');
  return members;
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

/** The zip reader only finds the bytes: its own streams throw later if they are left before their end. */
async function* memberBytes(path: string, member: Entry): AsyncGenerator<Buffer> {
  if (member.compressedSize === 0) return;
  const zip = await openZip(path, { lazyEntries: true });
  const { fileDataStart: start } = await zip
    .readLocalFileHeaderPromise(member, { minimal: true })
    .finally(() => zip.close());
  const stored = createReadStream(path, { start, end: start + member.compressedSize - 1 });
  yield* member.compressionMethod === 0 ? stored : gunzip(framedAsGzip(stored, member));
}

async function signatureOf(path: string): Promise<string> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close());
  return buffer.toString('hex');
}

/** Files are known by their first bytes, whatever their names end in. */
export async function openContents(file: SourceFile): Promise<FileContent[]> {
  const signature = await signatureOf(file.path).catch((error) =>
    Promise.reject(unreadableFile(file.path, error)),
  );
  if (/^504b0(304|506)/.test(signature)) {
    return (await listMembers(file)).map((member, _, { length }) => ({
      file,
      name: length > 1 ? `${file.name}/${member.fileName}` : file.name,
      innerName: basename(member.fileName),
      size: member.uncompressedSize,
      packed: true,
      bytes: () => memberBytes(file.path, member),
    }));
  }
  const stored = (): Readable => createReadStream(file.path, { highWaterMark: CHUNK_BYTES });
  const unpack = signature.startsWith('1f8b') ? gunzip : signature === '28b52ffd' ? unzstd : undefined;
  const { name, bytes: size } = file;
  return [
    { file, name, innerName: name, size, packed: !!unpack, bytes: unpack ? () => unpack(stored()) : stored },
  ];
}

/** Of a zip's members, those whose names have the symbol as a word. Only contracts are joined unasked. */
export function chosenContents(
  contents: FileContent[],
  { symbol, joinsContracts }: ReadSettings,
): FileContent[] {
  if (contents.length === 1 || (joinsContracts && !symbol)) return contents;
  const words = (text: string): string =>
    ` ${text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()}`;
  const wanted = words(symbol ?? '') + (joinsContracts ? '' : ' ');
  const chosen = contents.filter(({ innerName }) => symbol && `${words(innerName)} `.includes(wanted));
  if (chosen.length > 0) return chosen;
  const names = quotedList(contents.map(({ innerName }) => innerName));
  throw settingError(
    `${contents[0].file.name} holds ${contents.length} files (${names})${symbol ? `, and none is named for ${quoted(symbol)}` : ''}.`,
    'symbol',
    'a word in the names of those you want, or join futures contracts with "roll" (--roll)',
  );
}

/** Where DuckDB can read the content: the file itself, or else the scratch folder, which it is unpacked to. */
export async function plainPath(content: FileContent, { scratch, signal }: Reading): Promise<string> {
  if (!content.packed) return content.file.path;
  const path = join(scratch, 'unpacked');
  await pipeline(content.bytes(), createWriteStream(path, { highWaterMark: 8 * CHUNK_BYTES }), { signal });
  return path;
}
