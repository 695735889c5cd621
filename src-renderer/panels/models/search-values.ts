import type { SearchSpace } from '#shared/schema/training';
import { valueOfText } from '../../forms/value-text';

const RANGE = /^(\S+)\s+to\s+(\S+)$/;

/** "4, 8, 16" is a list, "0.01 to 0.3" a range, and "[8], [32, 16]" a list of layers. Empty text leaves the setting untuned. */
export function searchValuesOf(text: string): unknown {
  if (text.startsWith('['))
    return [...text.matchAll(/\[(.*?)\]/g)].map(([, units]) => valueOfText(units, { type: 'array' }) ?? []);
  const [min, max] = (RANGE.exec(text)?.slice(1) ?? []).map((end) => valueOfText(end, { type: 'number' }));
  return max === undefined ? valueOfText(text, { type: 'array' }) : { min, max };
}

export function searchText(values?: SearchSpace[string]): string {
  if (values === undefined) return '';
  return Array.isArray(values)
    ? values.map((value) => (Array.isArray(value) ? `[${value.join(', ')}]` : value)).join(', ')
    : `${values.min} to ${values.max}`;
}
