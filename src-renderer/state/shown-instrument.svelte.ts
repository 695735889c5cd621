import type { StudyDocument } from '#shared/contract';
import type { StudyFile } from '#shared/schema/study';
import { Pipeline } from './pipeline.svelte';
import type { Session } from './session.svelte';

/** The instrument that the Data stage shows. Looking at another than the target changes nothing in the study. */
export class ShownInstrument {
  chosen = $state<string>();
  readonly #ofOthers = new Pipeline(() => this.document, ['data']);

  constructor(private readonly session: Session) {}

  get name(): string {
    const { instrumentNames, target } = this.session;
    return instrumentNames.find((name) => name === this.chosen) ?? target;
  }

  get isTarget(): boolean {
    return this.name === this.session.target;
  }

  get instrument(): StudyFile['instruments'][string] {
    return this.session.study.instruments?.[this.name] ?? {};
  }

  /** The study as if this were its target. */
  get document(): StudyDocument {
    const { document } = this.session.editor;
    return this.isTarget ? document : { ...document, study: { ...document.study, target: this.name } };
  }

  get pipeline(): Pipeline {
    return this.isTarget ? this.session.pipeline : this.#ofOthers;
  }
}
