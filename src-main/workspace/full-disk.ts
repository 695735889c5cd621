/** DuckDB gives only the system's words, and Node its code as well. */
const FULL_DISK =
  /\b(ENOSPC|EDQUOT|EFBIG)\b|No space left on device|Disk quota exceeded|File too large|not enough space on the disk/;

export function isFullDisk(error: unknown): boolean {
  return error instanceof Error && error.name !== 'InputError' && FULL_DISK.test(error.message);
}
