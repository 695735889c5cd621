import { withInstrumentRenamed } from '#shared/instrument-names';
import { plainName } from '#shared/schema/fields';
import { labelFormulas } from '#shared/schema/instruments-in-use';
import { freeName, renamed, without } from '../forms/named-entries';
import { dialogs } from './dialogs.svelte';
import { call } from './engine';
import { notices } from './notices.svelte';
import { resolvePath } from './paths';
import type { Session } from './session.svelte';

export function setInstrument({ editor, study, shown }: Session, to: object): void {
  editor.edit({ instruments: { ...study.instruments, [shown.name]: to } });
}

/** Asks for the files if none are given. Those that the instrument has already are passed over. */
export async function addFiles(session: Session, paths?: string[]): Promise<void> {
  const { editor } = session;
  paths ??= await dialogs.pickPaths({ kind: 'files', title: 'Add files', folder: editor.userFolder });
  const { files = [] } = session.shown.instrument;
  const slashed = (path: string): string => path.replaceAll('\\', '/');
  const known = files.map((file) => slashed(resolvePath(editor.document.folder, file)));
  const added = paths.filter((path) => !known.includes(slashed(path)));
  setInstrument(session, { ...session.shown.instrument, files: [...files, ...added] });
}

export async function addInstrument(session: Session): Promise<void> {
  const { editor, shown } = session;
  const files = await dialogs.pickPaths({
    kind: 'files',
    title: 'Add an instrument',
    folder: editor.userFolder,
  });
  if (files.length === 0) return;
  const [suggested] = Object.keys((await call('newStudy', { files })).study.instruments);
  const name = freeName(session.study.instruments, suggested);
  editor.edit({ instruments: { ...session.study.instruments, [name]: { files } } });
  shown.chosen = name;
}

/** The features with one informative instrument under another name, or without it. */
function withInformative({ study: { features } }: Session, from: string, to: string[]): object | undefined {
  return (
    features && {
      ...features,
      informative: features.informative?.flatMap((name) => (name === from ? to : name)),
    }
  );
}

export function removeInstrument(session: Session, name: string): void {
  const { instruments, target } = session.study;
  session.editor.edit({
    instruments: without(instruments, name),
    target: target === name ? undefined : target,
    features: withInformative(session, name, []),
  });
}

export function renameInstrument(session: Session, wanted: string): void {
  const refusal = plainName.safeParse(wanted).error?.issues[0].message;
  if (refusal) return notices.show({ text: `An instrument's name ${refusal}.`, isError: true });
  const { study, shown } = session;
  const [from, to] = [shown.name, freeName(study.instruments, wanted)];
  const rewritten = (formulas: [string, string][]): object =>
    Object.fromEntries(formulas.map(([name, text]) => [name, withInstrumentRenamed(text, from, to)]));
  const { features, labels, models } = study;
  const withWindows = Object.entries(models ?? {}).map(([name, model]) => {
    const formulas = 'sequence' in model && model.sequence?.formulas;
    if (!formulas) return [name, model];
    return [
      name,
      { ...model, sequence: { ...model.sequence, formulas: rewritten(Object.entries(formulas)) } },
    ];
  });
  session.editor.edit({
    instruments: renamed(study.instruments, from, to),
    target: study.target === from ? to : study.target,
    features: features && {
      ...withInformative(session, from, [to]),
      formulas: features.formulas && rewritten(Object.entries(features.formulas)),
    },
    labels: labels && { ...labels, ...rewritten(labelFormulas(labels)) },
    models: models && Object.fromEntries(withWindows),
  });
  shown.chosen = to;
}
