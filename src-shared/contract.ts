import * as z from 'zod';
import { type BarResults, barInputs } from './calls/bars';
import { type ExploreResults, exploreInputs } from './calls/explore';
import { type FeatureResults, featureInputs } from './calls/features';
import { type FormulaResults, formulaInputs } from './calls/formulas';
import { index, ofStudy, path, studyDocument } from './calls/inputs';
import { type LabelResults, labelInputs } from './calls/labels';
import { type ModelResults, modelInputs } from './calls/models';
import type { Job } from './job';
import type { Coverage } from './results/coverage';
import type { DataSummary, FilePreview } from './results/data';
import type { Report } from './results/report';
import type { WorkspaceUsage } from './results/workspace';
import type { FolderListing, Home, TablePage, Written } from './results/workstation';
import { eventFilter } from './schema/event-filter';
import { simulationSchema } from './schema/instrument';

export type StudyDocument = z.output<typeof studyDocument>;

const tableName = z.enum(['bars', 'labels', 'dataset']);
export type TableName = z.output<typeof tableName>;
/** The filter is for the labels alone. */
const ofTable = ofStudy.extend({ table: tableName, filter: eventFilter.optional() });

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
  ...barInputs,
  ...labelInputs,
  ...featureInputs,
  ...exploreInputs,
  ...formulaInputs,
  ...modelInputs,

  tablePage: ofTable.extend({
    offset: index,
    limit: z.int().min(1).max(1000),
    /** The columns, by place, whose cells the rows hold. All if not given. */
    cellsOf: z.array(index).optional(),
    sort: z.strictObject({ column: z.string(), descending: z.boolean() }).optional(),
  }),

  /** CSV or Parquet, by the name's ending. `withGuide` describes the columns in a file beside it. */
  saveTable: ofTable.extend({ out: path, withGuide: z.boolean().default(false) }),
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
export interface Results
  extends BarResults, LabelResults, FeatureResults, ExploreResults, FormulaResults, ModelResults {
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
