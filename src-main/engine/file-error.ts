import { InputError } from '#shared/input-error';
import { isFullDisk } from '#workspace/full-disk';

const CAUSES: Record<string, string> = {
  ENOENT: 'does not exist. Check its name.',
  ENOTDIR: 'lies in something that is not a folder. Check the path.',
  EEXIST: 'is a file, and a folder is needed there. Name another place.',
  EISDIR: 'is a folder, and a file is needed there. Name a file.',
  EACCES: 'may not be used. Check its permissions.',
  EPERM: 'may not be used. Check its permissions, and that no other program has it open.',
  EROFS: 'is on a read-only disk. Name another place.',
  ENAMETOOLONG: 'is too long a name. Shorten it.',
};

/** Turns the system's refusal of a path that the user chose into their kind of error. Others pass unchanged. */
export function explainFileError(error: unknown): unknown {
  if (isFullDisk(error))
    return new InputError(
      'The disk is full, so nothing was changed. Free some space, or put the workspace or the output on another disk.',
    );
  const { code = '', path, dest = path } = (error ?? {}) as NodeJS.ErrnoException & { dest?: string };
  return dest !== undefined && Object.hasOwn(CAUSES, code)
    ? new InputError(`${dest} ${CAUSES[code]}`)
    : error;
}
