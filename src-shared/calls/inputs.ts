import * as z from 'zod';
import type { StudyFile } from '../schema/study';

export const path = z.string().min(1);
export const index = z.int().min(0);

export const studyDocument = z.strictObject({
  /** Null for a study that has no file yet. */
  path: path.nullable(),
  /** Names the manual labels of a study that has no file yet. */
  unsavedId: z
    .string()
    .regex(/^[\da-f]{32}$/)
    .optional(),
  /** The page counts changes to the manual labels here, to tell its old results. The engine reads their file. */
  labelsRevision: index.optional(),
  /** What the study's paths are relative to. */
  folder: path,
  /** Checked when it is run, so that a study with a wrong value can still be edited and saved. */
  study: z.custom<StudyFile>((study) => typeof study === 'object' && study !== null),
});

export const ofStudy = z.strictObject({ document: studyDocument });
export const barRange = { fromBar: index, toBar: index };
/** The bars in [fromBar, toBar), merged to about `most` candles at most. */
export const barWindow = { ...barRange, most: z.int().min(1).max(20_000) };
