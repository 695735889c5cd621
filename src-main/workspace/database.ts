import { join } from 'node:path';
import type { DuckDBConnection, DuckDBInstance } from '@duckdb/node-api';
import { InputError } from '#shared/input-error';
import { temporaryName } from './leftovers';
import { MEMORY_SHARES, type Resources } from './resources';
import type { Workspace } from './workspace';

const INTERRUPT_EVERY_MS = 20;

/** The engine's DuckDB. It is loaded on first use, which a study whose ticks are imported never reaches. */
export class Database {
  private instance?: Promise<DuckDBInstance>;

  constructor(
    private readonly workspace: Workspace,
    private readonly resources: Resources,
    /** DuckDB settings that take the place of the usual ones. */
    private readonly settings: Record<string, string> = {},
  ) {}

  /** Starts loading without waiting. A failure is left for `use` to throw. */
  warmUp(): void {
    this.open().catch(() => undefined);
  }

  /** Lends a connection. An abort interrupts its queries, and rejects with the signal's reason. */
  async use<Result>(
    { signal }: { signal: AbortSignal },
    work: (connection: DuckDBConnection) => Promise<Result>,
  ): Promise<Result> {
    const connection = await (await this.open()).connect();
    let interrupting: NodeJS.Timeout | undefined;
    // An interrupt that arrives before its query has started is lost, so it is repeated.
    const interrupt = (): void => {
      interrupting = setInterval(() => connection.interrupt(), INTERRUPT_EVERY_MS);
    };
    signal.addEventListener('abort', interrupt);
    try {
      signal.throwIfAborted();
      const result = await work(connection);
      signal.throwIfAborted();
      return result;
    } catch (error) {
      if (signal.aborted) throw signal.reason;
      if (error instanceof Error && error.message.startsWith('Out of Memory Error'))
        throw new InputError('The database ran out of memory. Raise --memory, or use fewer columns.');
      throw error;
    } finally {
      signal.removeEventListener('abort', interrupt);
      clearInterval(interrupting);
      connection.closeSync();
    }
  }

  /** Call it once every `use` has ended. */
  async close(): Promise<void> {
    const opening = this.instance;
    this.instance = undefined;
    (await opening?.catch(() => undefined))?.closeSync();
  }

  private open(): Promise<DuckDBInstance> {
    return (this.instance ??= this.create());
  }

  private async create(): Promise<DuckDBInstance> {
    const { DuckDBInstance } = await import('@duckdb/node-api');
    const instance = await DuckDBInstance.create(':memory:', {
      autoinstall_known_extensions: 'false',
      autoload_known_extensions: 'false',
      // It hoists a costly branch that rows seldom take out of its CASE, and so runs it on every row.
      disabled_optimizers: 'common_subexpressions',
      threads: String(this.resources.threads),
      memory_limit: `${Math.floor(this.resources.memory * MEMORY_SHARES.database)}B`,
      // Two processes on one workspace must not share their spill files.
      temp_directory: join(this.workspace.scratch, temporaryName('duckdb')),
      ...this.settings,
    });
    const connection = await instance.connect();
    await connection.run(`SET GLOBAL TimeZone = 'UTC'; SET GLOBAL Calendar = 'gregorian'`);
    connection.closeSync();
    return instance;
  }
}
