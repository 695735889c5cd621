import { attempt } from './attempt';
import { desktop } from './engine';
import { addFiles } from './instrument-edits';
import { notices } from './notices.svelte';
import { studies } from './studies.svelte';

/** A study opens. Data joins the instrument whose Data stage is in view, or else starts a study. */
async function take(paths: string[]): Promise<void> {
  if (paths.length === 1 && paths[0].endsWith('.json')) {
    try {
      return await studies.open(paths[0]);
    } catch (error) {
      // Rows come as JSON too.
      if (paths[0].endsWith('study.json')) throw error;
    }
  }
  const { session } = studies;
  await (session?.stage === 'data' && session.shown.instrument.files
    ? addFiles(session, paths)
    : studies.create(paths));
}

export function takeDrop(event: DragEvent): void {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  const bridge = desktop;
  if (bridge) void attempt(() => take(files.map((file) => bridge.pathOfDropped(file))));
  else notices.show({ text: 'A browser hides where dropped files are. Pick them instead.' });
}
