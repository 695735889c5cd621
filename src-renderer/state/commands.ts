import { COMMANDS, type Command } from '#shared/desktop';
import { activity } from './activity.svelte';
import { attempt } from './attempt';
import { commandLine } from './command-line';
import { dialogs } from './dialogs.svelte';
import { desktop } from './engine';
import { notices } from './notices.svelte';
import type { Session } from './session.svelte';
import { studies } from './studies.svelte';

export async function copyText(text: string): Promise<void> {
  await (desktop ? desktop.copyText(text) : navigator.clipboard.writeText(text));
  notices.show({ text: `Copied: ${text}` });
}

async function copyCommand(session: Session): Promise<void> {
  // Past the Data stage the command names the study's file, which must hold what the window shows.
  const isOnDisk = session.editor.document.path !== null && !session.editor.isDirty;
  if (session.stage !== 'data' && !isOnDisk) {
    const answer = await dialogs.ask({
      title: 'Save the study first?',
      text: "The command runs the study's file.",
      answers: ['Save'],
    });
    if (!answer || !(await studies.save())) return;
  }
  await copyText(commandLine(session));
}

function train(session: Session): Promise<void> {
  session.stage = 'models';
  return session.training.train(session.editor.document);
}

const ACTIONS: Record<Command, (session?: Session) => unknown> = {
  newStudy: () => studies.create(),
  openStudy: () => studies.open(),
  save: () => studies.save(),
  saveAs: () => studies.save({ askWhere: true }),
  closeStudy: () => studies.close(),
  undo: (session) => session?.editor.undo(),
  redo: (session) => session?.editor.redo(),
  copyCommand: (session) => session && copyCommand(session),
  train: (session) => session && train(session),
  cancel: () => activity.cancel(),
};

export function runCommand(command: Command): void {
  if (!dialogs.isOpen) void attempt(() => ACTIONS[command](studies.session));
}

/** A command's name and shortcut, for a tooltip. */
export function commandHint(command: Command): string {
  const { label, key } = COMMANDS[command];
  return `${label} (${navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl+'}${key})`;
}

export function runShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const pressed = `${event.shiftKey ? 'Shift+' : ''}${event.key}`.toLowerCase();
  const command = (Object.keys(COMMANDS) as Command[]).find(
    (name) => COMMANDS[name].key.toLowerCase() === pressed,
  );
  if (!command) return;
  const { target } = event;
  if (target instanceof HTMLElement && target.dataset.typing) {
    // Half-typed text has its own undo, and counts as entered for any other command.
    if (command === 'undo' || command === 'redo') return;
    target.blur();
  }
  event.preventDefault();
  runCommand(command);
}
