import type { PathRequest } from '#shared/desktop';
import { desktop } from './engine';

export interface Question {
  title: string;
  text: string;
  /** The last is the main one. Cancel is always offered too. */
  answers: string[];
}

/** The dialogs that the page itself shows. */
class Dialogs {
  picking = $state.raw<{ request: PathRequest; finish(paths: string[]): void }>();
  asking = $state.raw<{ question: Question; finish(answer?: string): void }>();
  showsWorkspace = $state(false);

  get isOpen(): boolean {
    return this.showsWorkspace || Boolean(this.picking ?? this.asking);
  }

  /** Empty if the user cancels. A browser's own picker is no use: the files are on the engine's machine. */
  async pickPaths(request: PathRequest): Promise<string[]> {
    if (desktop) return desktop.pickPaths(request);
    const paths = await new Promise<string[]>((finish) => (this.picking = { request, finish }));
    this.picking = undefined;
    return paths;
  }

  /** Undefined if the user cancels. */
  async ask(question: Question): Promise<string | undefined> {
    const answer = await new Promise<string | undefined>((finish) => (this.asking = { question, finish }));
    this.asking = undefined;
    return answer;
  }
}

export const dialogs = new Dialogs();
