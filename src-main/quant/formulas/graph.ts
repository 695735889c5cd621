import { scratchArena } from '../kernels/arena';
import { expandDefinition } from './definition';
import { finiteOrMissing, type Series, type SeriesBuilder } from './operation';
import { OPERATIONS } from './operations';

export type Source =
  | { kind: 'column'; column: string }
  | { kind: 'clock'; timeZone: string }
  | { kind: 'constant'; value: number }
  | { kind: 'kernel'; operation: string; parameters: number[] };

export function isFitted(source: Source): source is Extract<Source, { kind: 'kernel' }> {
  return source.kind === 'kernel' && 'fit' in OPERATIONS[source.operation];
}

export interface GraphNode {
  source: Source;
  inputs: Series[];
  /** The number of the first bar that can have a value. */
  warmUp: number;
}

/** Every distinct series of a set of formulas, each after its inputs. Arithmetic on constants is done at once. */
export class Graph implements SeriesBuilder {
  readonly nodes: GraphNode[] = [];
  /** The lengths of all windows, added up. */
  windowBars = 0;
  private readonly known = new Map<string, Series>();

  column(column: string): Series {
    return this.add({ kind: 'column', column });
  }

  /** The closing time of each bar on a zone's wall clock. */
  clock(timeZone: string): Series {
    return this.add({ kind: 'clock', timeZone });
  }

  constant(value: number): Series {
    return this.add({ kind: 'constant', value: finiteOrMissing(value) });
  }

  apply(name: string, inputs: Series[], ...parameters: number[]): Series {
    const operation = OPERATIONS[name];
    if ('formula' in operation) return expandDefinition(this, operation, inputs, parameters);
    if ('expand' in operation) return operation.expand(this, inputs, ...parameters);
    const constants = inputs.flatMap((input) => this.constantValue(input) ?? []);
    if ('compute' in operation && constants.length === inputs.length) {
      const arena = scratchArena();
      const [result, ...operands] = [NaN, ...constants].map((value) =>
        arena.array(Float64Array, 1).fill(value),
      );
      operation.compute(result, ...operands);
      return this.constant(result[0]);
    }
    const ownWarmUp = 'warmUp' in operation ? operation.warmUp(...parameters) : 0;
    const warmUp = ownWarmUp + Math.max(...inputs.map((input) => this.warmUpOf(input)));
    return this.add({ kind: 'kernel', operation: name, parameters }, inputs, warmUp, ownWarmUp);
  }

  warmUpOf(series: Series): number {
    return this.nodes[series].warmUp;
  }

  /** Null for a series that changes from bar to bar. */
  constantValue(series: Series): number | null {
    const { source } = this.nodes[series];
    return source.kind === 'constant' ? source.value : null;
  }

  private add(source: Source, inputs: Series[] = [], warmUp = 0, windowBars = 0): Series {
    const key = `${inputs.join()};${Object.values(source).join(';')}`;
    let series = this.known.get(key);
    if (series === undefined) {
      series = this.nodes.push({ source, inputs, warmUp }) - 1;
      this.known.set(key, series);
      this.windowBars += windowBars;
    }
    return series;
  }
}
