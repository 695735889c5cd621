import { type BarType, SIZED_TYPES, type SizedType } from '#shared/bar-types';
import type { Series } from '#shared/calls/bars';
import type { StudyDocument } from '#shared/contract';
import { type BarSizing, barSizingSchema } from '#shared/schema/bar-sizing';
import { type BarSettings, barsSchema, DEFAULT_PER_DAY, sizedBy } from '#shared/schema/bars';
import { growingSchema, type GrowingSettings } from '#shared/schema/growing';
import { parseSettings } from '#shared/schema/parse-settings';
import type { Settings } from '../forms/field-schema';
import { rounded } from '../forms/setting-edits';
import type { Pipeline } from './pipeline.svelte';

export const MOST_STACKED = 4;
/** From this height of the window, three charts have room. */
const TALL_PIXELS = 900;
/** Beside source bars, other types start out this many times as large, or they would be the same bars. */
const ROWS_A_BAR = 10;

export interface PickedBar {
  document: StudyDocument;
  series: Series;
  type: BarType;
  bar: number;
}

/** What the Bars panel shows beside the study's own bars. None of it is part of the study. */
export class BarLab {
  /** The charts from the top, the study's among them. */
  stacked = $state.raw<BarType[]>([]);
  comparesAll = $state(false);
  showsBoxes = $state(false);
  showsShifted = $state(false);
  offset = $state(0.5);
  showsGrowing = $state(false);
  growing = $state.raw<Settings>({});
  /** Source bars have no size for the others to follow. */
  perDayBesideSource = $state<number>();
  /** A selected bar of another type than the study's. */
  picked = $state.raw<PickedBar>();
  #studyType?: BarType;

  constructor(private readonly pipeline: Pipeline) {}

  /** Those of the bars in view, which lag behind an edit. */
  readonly settings: BarSettings | undefined = $derived.by(() => {
    const { bars, data } = this.pipeline;
    return bars && barsSchema.safeParse(bars.document.study.bars ?? data?.value.study.bars).data;
  });

  /** The study's size, in terms that any type can take. */
  readonly sizing: BarSizing | undefined = $derived.by(() => {
    if (!this.settings) return undefined;
    const { perDay, lookback, update }: Settings = this.settings;
    const size = perDay ?? this.#perDayLike(this.settings);
    return barSizingSchema.safeParse({ perDay: size, lookback, update }).data;
  });

  readonly compared: SizedType[] = $derived(
    this.comparesAll ? SIZED_TYPES : this.stacked.filter((type) => type !== 'source'),
  );

  /** The growing bars' settings in full, or what is wrong with them. */
  readonly checkedGrowing: GrowingSettings | string = $derived.by(() => {
    try {
      return parseSettings(growingSchema, this.growing, 'The series');
    } catch (error) {
      return (error as Error).message;
    }
  });

  /** Keeps the study's type among the charts. One that is not there takes the place of the type before it. */
  follow(type: BarType): void {
    if (this.stacked.length === 0) this.stacked = this.#firstStack(type);
    else if (!this.stacked.includes(type))
      this.stacked = this.stacked.map((shown) => (shown === this.#studyType ? type : shown));
    this.#studyType = type;
  }

  #firstStack(type: BarType): BarType[] {
    const sized = this.pipeline.data?.value.report.hasSize ? (['dollar'] as const) : [];
    const types = [type, 'time', ...sized, 'tick'] as const;
    const count = type === 'source' || innerHeight >= TALL_PIXELS ? 3 : 2;
    return types.filter((one, at) => types.indexOf(one) === at).slice(0, count);
  }

  #perDayLike(settings: BarSettings): number {
    const meanPerDay = this.pipeline.bars?.value.meanPerDay ?? DEFAULT_PER_DAY;
    if (settings.type === 'source')
      return this.perDayBesideSource ?? Math.min(DEFAULT_PER_DAY, rounded(meanPerDay / ROWS_A_BAR, 2));
    return sizedBy(settings) ? rounded(meanPerDay, 3) : DEFAULT_PER_DAY;
  }
}
