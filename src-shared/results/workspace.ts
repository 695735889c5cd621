/** The copies of one instrument's files, in every version and reading that was imported. */
export interface ImportedEntry {
  id: string;
  name: string;
  /** The files, folders and patterns that it was read from. Empty for a file whose import never ended. */
  sources: string[];
  copies: number;
  bytes: number;
}

export interface WorkspaceUsage {
  folder: string;
  bytes: { imports: number; cache: number };
  cacheLimit: number;
  /** The largest first. */
  imports: ImportedEntry[];
}
