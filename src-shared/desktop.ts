import type { Reply, Request } from './wire';

/** What the menus and the keyboard can ask for. `key` goes with Ctrl, or ⌘ on a Mac. */
export const COMMANDS = {
  newStudy: { label: 'New Study from Files…', key: 'N' },
  openStudy: { label: 'Open Study…', key: 'O' },
  save: { label: 'Save', key: 'S' },
  saveAs: { label: 'Save As…', key: 'Shift+S' },
  closeStudy: { label: 'Close Study', key: 'W' },
  undo: { label: 'Undo', key: 'Z' },
  redo: { label: 'Redo', key: 'Shift+Z' },
  copyCommand: { label: 'Copy as Command', key: 'Shift+C' },
  train: { label: 'Train', key: 'Enter' },
  cancel: { label: 'Cancel', key: '.' },
} as const;
export type Command = keyof typeof COMMANDS;

export interface PathRequest {
  kind: 'file' | 'files' | 'folder' | 'save';
  title: string;
  /** Where to start. */
  folder?: string;
  /** The name offered for a new file. */
  name?: string;
  /** The ending of the files to show, without its dot. */
  extension?: string;
}

/** What the preload gives the page, as `window.desktop`. */
export interface DesktopBridge {
  sendToEngine(request: Request): void;
  onEngineMessage(listener: (reply: Reply) => void): void;
  onEngineExit(listener: () => void): void;
  onCommand(listener: (command: Command) => void): void;
  /** Empty if the user cancels. */
  pickPaths(request: PathRequest): Promise<string[]>;
  copyText(text: string): void;
  pathOfDropped(file: File): string;
}

/** Each IPC channel is named after the bridge's method that uses it. */
export type Channel = Exclude<keyof DesktopBridge, 'pathOfDropped'>;

/** The link that the chart library's licence asks for: the only address that the window may open. */
export const ATTRIBUTION_URL = 'https://www.tradingview.com/';
