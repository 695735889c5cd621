import type { Results, StudyDocument } from '#shared/contract';
import type { Job, StageName } from '#shared/job';
import { activity, Task } from './activity.svelte';
import { chartLoaded } from './chart-first';
import { call } from './engine';
import { agreeAt, ORDER, STEPS, upTo, type Step } from './steps';

/** An outdated step may run this long, so that the picture follows a slider while it moves. */
const PATIENCE_MS = 400;
/** While a slider is held, later steps wait this long for its next move, which they would hold up in the engine. */
const HELD_MS = 400;

export interface Computed<Value> {
  /** The settings that gave the value, for asking the engine for more of it. */
  document: StudyDocument;
  value: Value;
}

export interface Failure {
  step: Step;
  document: StudyDocument;
  error: Error & { setting?: string };
}

type StepResults = { [Name in Step]?: Computed<Results[(typeof STEPS)[Name]['call']]> };

/** Keeps every cheap stage up to date with the study. A result stays until its successor is ready. */
export class Pipeline {
  #results = $state.raw<StepResults>({});
  #failure = $state.raw<Failure>();
  #running?: { step: Step; document: StudyDocument; task: Task; isDropped: boolean };
  #caughtUp?: Promise<void>;
  #isClosed = false;
  #stopWaiting?: () => void;
  /** The results that were made before the files or the workspace changed on disk. */
  #ofOldFiles = $state.raw<unknown[]>([]);

  // Each is derived apart, so that a reader of one is not woken by the others.
  readonly data = $derived(this.#results.data);
  readonly bars = $derived(this.#results.bars);
  readonly labels = $derived(this.#results.labels);
  readonly features = $derived(this.#results.features);
  readonly models = $derived(this.#results.models);

  constructor(
    private readonly latest: () => StudyDocument,
    private readonly steps = ORDER,
    private readonly isSliderHeld = (): boolean => false,
  ) {}

  /** The failure of the study as it now is. */
  get failure(): Failure | undefined {
    const failure = this.#failure;
    return failure && agreeAt(failure.step, failure.document, this.latest()) ? failure : undefined;
  }

  /** The failure that keeps this stage from being computed. */
  failureBefore(stage: StageName): Failure | undefined {
    const { failure } = this;
    const last = stage === 'export' ? 'models' : stage === 'explore' ? 'features' : stage;
    const isReached = failure && ORDER.indexOf(failure.step) <= ORDER.indexOf(last);
    return isReached ? failure : undefined;
  }

  /** The message of a failure that names this setting, or one within it other than `exceptKeys`. */
  errorAt(path: string, exceptKeys: string[] = []): string | undefined {
    const error = this.failure?.error;
    const isWithin = (outer: string): boolean => `${error?.setting}.`.startsWith(`${outer}.`);
    return isWithin(path) && !exceptKeys.some((key) => isWithin(`${path}.${key}`))
      ? error?.message
      : undefined;
  }

  isCurrent(step: Step): boolean {
    const result = this.#results[step];
    return (
      result !== undefined &&
      !this.#ofOldFiles.includes(result) &&
      agreeAt(step, result.document, this.latest())
    );
  }

  /** Call after every edit. */
  refresh(): void {
    this.#stopWaiting?.();
    const running = this.#running;
    if (!running) return void (this.#caughtUp = this.#catchUp());
    if (agreeAt(running.step, running.document, this.latest())) return;
    const isNeededNext = this.#firstOutdated() === running.step;
    const patience = isNeededNext ? running.task.startedAt + PATIENCE_MS - performance.now() : 0;
    setTimeout(() => {
      running.isDropped = true;
      running.task.cancel();
    }, patience);
  }

  /** Starts over if the files are no longer those that were read. */
  async checkFiles(): Promise<void> {
    while (this.#running) await this.#caughtUp;
    const { data } = this;
    if (!data || this.#isClosed || !this.isCurrent('data')) return;
    // Only the features know of the instruments besides the target.
    const features = this.isCurrent('features') ? this.features : undefined;
    const read = [data.value.report.files, ...(features?.value.otherFiles ?? [])];
    const check = (job: Job): Promise<unknown> =>
      call('sourceFiles', { document: (features ?? data).document }, job);
    // Whatever failed here fails again as its step, and is shown there.
    const files = await activity.run(new Task('data', STEPS.data.title), check, false).catch(String);
    if (JSON.stringify(files) !== JSON.stringify(read)) this.startOver();
  }

  startOver(): void {
    this.#ofOldFiles = Object.values(this.#results);
    this.retry();
  }

  retry(): void {
    this.#failure = undefined;
    this.refresh();
  }

  accept<Name extends Step>(step: Name, result: StepResults[Name]): void {
    this.#results = { ...this.#results, [step]: result };
    if (this.#failure?.step === step) this.#failure = undefined;
  }

  fail(failure: Failure): void {
    this.#failure = failure;
  }

  close(): void {
    this.#isClosed = true;
    activity.cancel();
  }

  #firstOutdated(): Step | undefined {
    const step = this.steps.find((name) => !this.isCurrent(name));
    return step && !this.failureBefore(step) ? step : undefined;
  }

  async #catchUp(): Promise<void> {
    let previous = ORDER.length;
    for (let step = this.#firstOutdated(); step && !this.#isClosed; step = this.#firstOutdated()) {
      // The time shown is that of the step that the user changed, not of those that follow from it.
      const isChanged = ORDER.indexOf(step) <= previous;
      await this.#run(step, isChanged && step !== 'models');
      previous = ORDER.indexOf(step);
      // While a slider moves, the same step is due again, and goes ahead at once.
      if (this.isCurrent(step)) await this.#chartsOrEdit(isChanged);
    }
    this.#running = undefined;
  }

  #chartsOrEdit(mayMoveAgain: boolean): Promise<void> {
    return new Promise((resolve) => {
      this.#stopWaiting = resolve;
      void chartLoaded().then(() =>
        mayMoveAgain && this.isSliderHeld() ? setTimeout(resolve, HELD_MS) : resolve(),
      );
    });
  }

  async #run(step: Step, isTimed: boolean): Promise<void> {
    const document = upTo(step, this.latest());
    const running = { step, document, task: new Task(step, STEPS[step].title), isDropped: false };
    this.#running = running;
    try {
      const value = await activity.run(
        running.task,
        (job) => call(STEPS[step].call, { document }, job),
        isTimed,
      );
      this.accept(step, { document, value } as StepResults[Step]);
    } catch (error) {
      if (!running.isDropped) this.fail({ step, document, error: error as Error });
    }
  }
}
