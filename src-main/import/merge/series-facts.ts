import { InputError } from '#shared/input-error';
import type { TickKind } from '#shared/results/data';
import type { ImportSettings } from '#shared/schema/instrument';
import type { FileCopy } from '../copy/file-copy';
import { onlySymbol } from '../copy/write-copy';
import type { LayoutName } from '../layouts/layout';
import { quoted, quotedList, settingError } from '../setting-error';

export interface SeriesFacts {
  kind: TickKind;
  layout: LayoutName;
  symbol: string | null;
  carried: string[];
}

function refuseMixture(copies: FileCopy[], describe: (copy: FileCopy) => string): void {
  const [first] = copies;
  const other = copies.find((copy) => describe(copy) !== describe(first));
  if (other)
    throw new InputError(
      `${first.name} has ${describe(first)} and ${other.name} has ${describe(other)}. Leave one of them out.`,
      'files',
    );
}

/** What the files have in common, if they can be one instrument. */
export function seriesFacts(
  copies: FileCopy[],
  { symbol, quoteSize, roll, rollDates }: ImportSettings,
): SeriesFacts {
  const filled = copies.filter(({ runs }) => runs.length > 0);
  if (filled.length === 0) {
    const cause = `No row of ${quotedList(copies.map(({ name }) => name))} has the symbol ${quoted(symbol ?? '')}.`;
    throw settingError(cause, 'symbol', 'one that is there, or remove it to see them');
  }
  refuseMixture(filled, ({ kind }) => kind);
  refuseMixture(filled, ({ values }) => (values.includes('size') ? 'sizes' : 'no sizes'));
  const { kind, layout } = filled[0];
  const needed = { bid: ['bidSize'], ask: ['askSize'], both: ['bidSize', 'askSize'] }[quoteSize ?? 'both'];
  for (const { name, values } of kind === 'quotes' && quoteSize ? filled : []) {
    const missing = needed.find((column) => !values.includes(column));
    if (missing)
      throw settingError(
        `${name} has no quoted sizes by a known name.`,
        `columns.${missing}`,
        'their column',
      );
  }
  const symbols = filled.flatMap(({ runs }) => runs.flatMap((run) => run.symbol ?? []));
  return {
    kind,
    layout: filled.every((copy) => copy.layout === layout) ? layout : 'table',
    symbol: (roll ?? rollDates) ? (symbol ?? null) : onlySymbol(symbols, 'the files'),
    carried: [...new Set(filled.flatMap((copy) => copy.carried))],
  };
}
