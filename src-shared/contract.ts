import * as z from 'zod';
import type { Job } from './job';
import type { BarsSummary, Candles } from './results/bars';
import type { Coverage } from './results/coverage';
import type { DataSummary, FilePreview } from './results/data';
import type { FeaturesSummary, LabelBox, LabelsSummary } from './results/labels';
import type { ModelsSummary } from './results/models';
import type { Report } from './results/report';
import type { WorkspaceUsage } from './results/workspace';
import type { FolderListing, Home, TablePage, Written } from './results/workstation';
import { simulationSchema } from './schema/instrument';
import type { StudyFile } from './schema/study';

const path = z.string().min(1);
const index = z.int().min(0);

const studyDocument = z.strictObject({
  /** Null for a study that has no file yet. */
  path: path.nullable(),
  /** What the study's paths are relative to. */
  folder: path,
  /** Checked when it is run, so that a study with a wrong value can still be edited and saved. */
  study: z.custom<StudyFile>((study) => typeof study === 'object' && study !== null),
});
export type StudyDocument = z.output<typeof studyDocument>;

const ofStudy = z.strictObject({ document: studyDocument });
const tableName = z.enum(['bars', 'labels', 'dataset']);
/** `overview` is time bars of a fitting length over all the ticks, whatever the study's bars are. */
const series = z.enum(['bars', 'overview']).default('bars');
const barRange = { fromBar: index, toBar: index };

export type TableName = z.output<typeof tableName>;

/** The input of each call of the engine. Paths are absolute. */
export const inputSchemas = {
  home: z.strictObject({}),
  listFolder: z.strictObject({ folder: path.optional() }),
  openStudy: z.strictObject({ path }),
  /** A study of one instrument, made of these files. */
  newStudy: z.strictObject({ files: z.array(path).min(1) }),
  /** Rewrites the study's paths for its new folder, and drops the draft. */
  saveStudy: ofStudy.extend({ path }),
  /** Keeps unsaved work in the workspace, or with null drops it. */
  keepDraft: z.strictObject({ document: studyDocument.nullable() }),

  workspace: z.strictObject({}),
  clearCache: z.strictObject({}),
  /** Each by its id, or by its name if no other has it. */
  removeImports: z.strictObject({ imports: z.array(z.string()).or(z.literal('all')) }),

  /** Imports nothing. Null for simulated data. */
  preview: ofStudy,
  data: ofStudy,
  coverage: ofStudy,
  bars: ofStudy.extend({ series }),
  labels: ofStudy,
  features: ofStudy,
  /** `final` also scores the locked test part, and records the look. */
  train: ofStudy.extend({ final: z.boolean().default(false) }),
  /** The scores, if every model is already trained on these very settings. Trains nothing. */
  trained: ofStudy,

  /** The bars in [fromBar, toBar), merged to about `most` candles at most. */
  candles: ofStudy.extend({ series, ...barRange, most: z.int().min(1).max(20_000) }),
  /** For each time, the first bar that closes at or after it, or the last bar. */
  barsAt: ofStudy.extend({ series, times: z.array(z.number()).max(1000) }),
  /** The labels whose events are in [fromBar, toBar); evenly thinned where there are over `most`. */
  labelBoxes: ofStudy.extend({ ...barRange, most: z.int().min(1).max(5000) }),
  /** A label by its number. */
  labelBox: ofStudy.extend({ index }),
  tablePage: ofStudy.extend({
    table: tableName,
    offset: index,
    limit: z.int().min(1).max(1000),
    sort: z.strictObject({ column: z.string(), descending: z.boolean() }).optional(),
  }),

  /** CSV or Parquet, by the name's ending. */
  saveTable: ofStudy.extend({ table: tableName, out: path }),
  run: ofStudy.extend({
    out: path,
    until: tableName.optional(),
    format: z.enum(['csv', 'parquet']).default('parquet'),
    final: z.boolean().default(false),
  }),
  exportModel: ofStudy.extend({ model: z.string(), out: path }),
  sample: simulationSchema.extend({ out: path }),
};

/** The result of each call. All survive JSON. */
export interface Results {
  home: Home;
  listFolder: FolderListing;
  openStudy: StudyDocument;
  newStudy: StudyDocument;
  saveStudy: StudyDocument;
  keepDraft: null;
  workspace: WorkspaceUsage;
  clearCache: WorkspaceUsage;
  removeImports: WorkspaceUsage;
  preview: FilePreview | null;
  data: DataSummary;
  coverage: Coverage;
  bars: BarsSummary;
  labels: LabelsSummary;
  features: FeaturesSummary;
  train: ModelsSummary;
  trained: ModelsSummary | null;
  candles: Candles;
  barsAt: number[];
  labelBoxes: { boxes: LabelBox[]; total: number };
  labelBox: LabelBox | null;
  tablePage: TablePage;
  saveTable: Written & { rows: number };
  run: Written & { report: Report };
  exportModel: Written;
  sample: Written & { rows: number };
}

export type CallName = keyof typeof inputSchemas;
export type CallInput<Name extends CallName> = z.input<(typeof inputSchemas)[Name]>;
export type CheckedInput<Name extends CallName> = z.output<(typeof inputSchemas)[Name]>;

/** Runs one call. It rejects with an `InputError` for the user's mistakes, and with the signal's reason if cancelled. */
export type Call = <Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
  job?: Partial<Job>,
) => Promise<Results[Name]>;
