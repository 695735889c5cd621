/** What the engine may use of the machine. */
export interface Resources {
  threads: number;
  /** The whole budget, in bytes. */
  memory: number;
}

/** The budget's parts. An import, with its database, does not run beside the stages that it feeds. */
export const MEMORY_SHARES = { database: 0.4, segments: 0.3, oneResult: 0.25 };
