import { scratchArena } from '../kernels/arena';
import { finiteOrMissing, type FormulaColumn, type Series, type SeriesBuilder } from './operation';
import { OPERATIONS } from './operations';

export type Source =
  | { kind: 'column'; column: FormulaColumn }
  | { kind: 'constant'; value: number }
  | { kind: 'kernel'; operation: string; length: number };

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

  column(column: FormulaColumn): Series {
    return this.add(column, { source: { kind: 'column', column }, inputs: [], warmUp: 0 });
  }

  constant(value: number): Series {
    return this.add(String(value), {
      source: { kind: 'constant', value: finiteOrMissing(value) },
      inputs: [],
      warmUp: 0,
    });
  }

  apply(name: string, inputs: Series[], length = 0): Series {
    const operation = OPERATIONS[name];
    if ('expand' in operation) return operation.expand(this, inputs, length);
    const constants = inputs.flatMap((input) => this.constantValue(input) ?? []);
    if ('compute' in operation && constants.length === inputs.length) {
      const arena = scratchArena();
      const [result, ...operands] = [NaN, ...constants].map((value) =>
        arena.array(Float64Array, 1).fill(value),
      );
      operation.compute(result, ...operands);
      return this.constant(result[0]);
    }
    const inputsWarmUp = Math.max(...inputs.map((input) => this.nodes[input].warmUp));
    return this.add(`${name}(${inputs.join()};${length})`, {
      source: { kind: 'kernel', operation: name, length },
      inputs,
      warmUp: inputsWarmUp + ('warmUp' in operation ? operation.warmUp(length) : 0),
    });
  }

  /** Null for a series that changes from bar to bar. */
  constantValue(series: Series): number | null {
    const { source } = this.nodes[series];
    return source.kind === 'constant' ? source.value : null;
  }

  private add(key: string, node: GraphNode): Series {
    let series = this.known.get(key);
    if (series === undefined) {
      series = this.nodes.push(node) - 1;
      this.known.set(key, series);
      if (node.source.kind === 'kernel') this.windowBars += node.source.length;
    }
    return series;
  }
}
