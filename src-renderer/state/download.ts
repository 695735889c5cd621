import type { Session } from './session.svelte';

/** Saves as a download named after the study, for which the desktop shows its own dialog. */
export function download(blob: Blob, title: string, ending: string, { editor }: Session): void {
  const href = URL.createObjectURL(blob);
  const name = `${editor.name}-${title.toLowerCase().replace(/\W+/g, '-')}.${ending}`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
