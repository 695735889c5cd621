import { dialogs } from './dialogs.svelte';
import { resolvePath } from './paths';
import type { Session } from './session.svelte';

export function setInstrument({ editor, study, target }: Session, to: object): void {
  editor.edit({ instruments: { ...study.instruments, [target]: to } });
}

/** Asks for the files if none are given. Those that the instrument has already are passed over. */
export async function addFiles(session: Session, paths?: string[]): Promise<void> {
  const { editor } = session;
  paths ??= await dialogs.pickPaths({ kind: 'files', title: 'Add files', folder: editor.userFolder });
  const { files = [] } = session.instrument;
  const slashed = (path: string): string => path.replaceAll('\\', '/');
  const known = files.map((file) => slashed(resolvePath(editor.document.folder, file)));
  const added = paths.filter((path) => !known.includes(slashed(path)));
  setInstrument(session, { ...session.instrument, files: [...files, ...added] });
}
