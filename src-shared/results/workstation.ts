import type { StudyDocument } from '../contract';

/** What the first screen offers. */
export interface Home {
  version: string;
  workspace: string;
  /** Study files, the latest first. */
  recent: string[];
  /** Examples open without a path, so saving one asks for a place. */
  examples: { title: string; description: string; document: StudyDocument }[];
  /** Work that was never saved. */
  draft: StudyDocument | null;
}

export interface FolderListing {
  folder: string;
  parent: string | null;
  /** Folders first, then by name. */
  entries: { name: string; path: string; isFolder: boolean; bytes: number }[];
}

export type ColumnType = 'integer' | 'number' | 'time' | 'text' | 'boolean';

export interface TablePage {
  columns: { name: string; type: ColumnType; description: string }[];
  total: number;
  /** `index` is the row's place in the unsorted table. Times are in microseconds; null is a missing value. */
  rows: { index: number; cells: (number | string | null)[] }[];
}

export interface Written {
  files: string[];
}
