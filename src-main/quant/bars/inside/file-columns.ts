import type { TickColumn } from './tick-column';

export function lastValueColumn(name: string, source: string, description: string): TickColumn {
  return { name, description, needs: { last: [source] }, value: ({ last }) => last[source] };
}

const PLAIN_NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

/**
 * A name that a formula can use for each header. A plain header keeps its spelling. In any other, each run of other
 * characters becomes `_`. One that then starts with a digit, or is taken, gets `file_` in front until it is free.
 */
export function namesForHeaders(headers: string[], reserved: readonly string[]): string[] {
  const isKept = (header: string): boolean => PLAIN_NAME.test(header) && !reserved.includes(header);
  const taken = new Set([...reserved, ...headers.filter(isKept)]);
  return headers.map((header) => {
    if (isKept(header)) return header;
    let name = header.match(/[\p{L}\p{N}_]+/gu)?.join('_') ?? '';
    while (taken.has(name) || !PLAIN_NAME.test(name)) name = `file_${name}`;
    taken.add(name);
    return name;
  });
}
