import type { StudyDocument } from '#shared/contract';
import type { CurvePoint } from '#shared/job';
import type { ModelResult, ModelsSummary } from '#shared/results/models';
import { activity, Cancelled, Task } from './activity.svelte';
import { call } from './engine';
import type { Pipeline } from './pipeline.svelte';

/** Points come many times a second. Redrawing for each would leave the page no time for the user. */
const REDRAW_MS = 250;

/** Training, which starts only when asked, and its scores. */
export class Training {
  /** The curves so far, while models train. */
  liveCurve = $state.raw<CurvePoint[]>();
  view = $state<'training' | 'errors' | 'importance' | 'predictions'>('training');
  #latest = $state.raw<ModelsSummary>();
  #chosenName = $state<string>();

  constructor(private readonly pipeline: Pipeline) {}

  get isRunning(): boolean {
    return this.liveCurve !== undefined;
  }

  /** Whether the scores are those of the study as it now is. */
  get isCurrent(): boolean {
    return this.pipeline.isCurrent('models') && Boolean(this.pipeline.models?.value);
  }

  /** Old scores stay in view after an edit, to compare with. */
  get scores(): ModelsSummary | undefined {
    return this.pipeline.models?.value ?? this.#latest;
  }

  /** The model whose details are shown: the first, until the user picks another. */
  get chosen(): { name: string; result: ModelResult } | undefined {
    const models = Object.entries(this.scores?.models ?? {}).map(([name, result]) => ({ name, result }));
    return models.find(({ name }) => name === this.#chosenName) ?? models.at(0);
  }

  choose(name: string): void {
    this.#chosenName = name;
  }

  /** With `final`, the locked test part is scored too. */
  async train(document: StudyDocument, final = false): Promise<void> {
    if (this.isRunning) return;
    this.liveCurve = [];
    const undrawn: CurvePoint[] = [];
    const redrawing = setInterval(() => {
      if (undrawn.length > 0) this.liveCurve = this.liveCurve?.concat(undrawn.splice(0));
    }, REDRAW_MS);
    try {
      const value = await activity.run(new Task('models', 'Training'), ({ signal, report }) =>
        call(
          'train',
          { document, final },
          {
            signal,
            report: (progress) => {
              report(progress);
              for (const point of progress.curve ?? []) undrawn.push(point);
            },
          },
        ),
      );
      this.#latest = value;
      this.pipeline.accept('models', { document, value });
    } catch (error) {
      if (!(error instanceof Cancelled))
        this.pipeline.fail({ step: 'models', document, error: error as Error });
    } finally {
      clearInterval(redrawing);
      this.liveCurve = undefined;
      this.pipeline.refresh();
    }
  }
}
