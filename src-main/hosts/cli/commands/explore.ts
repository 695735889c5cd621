import { type Command, Option } from 'commander';
import type { Call, StudyDocument } from '#shared/contract';
import {
  type ExploreTable,
  autocorrelationTable,
  dependenceTable,
  lagsTable,
  pairsTable,
  queryNote,
  rankingTable,
  rankingVerdict,
  summaryTable,
} from '#shared/explore-tables';
import { InputError } from '#shared/input-error';
import { DEFAULT_LAGS, MOST_LAGS, type Noted, SOURCES, type Source } from '#shared/results/explore';
import { lagsDown, tableLines } from '../explore-lines';
import { oneLine } from '../one-line';
import { absolutePath, listOf, wholeNumber } from '../options';
import { type Output, withEngine } from '../with-engine';

const TITLES = {
  summary: 'Summary',
  autocorrelation: 'Autocorrelation',
  lags: 'Lagged correlation',
  correlations: 'Strongest pairs',
  dependence: 'Exact dependence',
  ranking: 'Ranking against the label',
};
type Analysis = keyof typeof TITLES;

const OF_MARKETS: Analysis[] = ['summary', 'autocorrelation', 'lags'];
const USUAL: Record<Source, Analysis[]> = {
  prices: ['summary'],
  returns: OF_MARKETS,
  features: ['summary', 'correlations', 'dependence', 'ranking'],
};
const SOURCE_TITLES: Record<Source, string> = {
  prices: 'Prices',
  returns: 'Log returns',
  features: 'Features',
};

interface Options {
  of?: Source;
  show?: Analysis[];
  columns?: string[];
  lags?: number;
  against?: string;
  top: number;
  sql?: string;
}

interface Section {
  result: Noted;
  table: ExploreTable;
  verdict?: string;
}

async function analyse(
  call: Call,
  document: StudyDocument,
  of: Source,
  analysis: Analysis,
  options: Options,
): Promise<Section> {
  const { columns, lags, against } = options;
  const input = { document, of, columns };
  switch (analysis) {
    case 'summary': {
      const result = await call('exploreSummary', input);
      return { result, table: summaryTable(result) };
    }
    case 'autocorrelation': {
      const result = await call('exploreAutocorrelation', { ...input, lags });
      return { result, table: lagsDown(autocorrelationTable(result)) };
    }
    case 'lags': {
      const result = await call('exploreLags', { ...input, lags, against });
      const verdict =
        result.columns.length === 0 ? 'There is no other market or column to compare with.' : undefined;
      return {
        result,
        table: result.columns.length === 0 ? lagsTable(result) : lagsDown(lagsTable(result)),
        verdict,
      };
    }
    case 'correlations': {
      const result = await call('exploreCorrelations', input);
      return { result, table: pairsTable(result) };
    }
    case 'dependence': {
      const result = await call('exploreDependence', input);
      const table = dependenceTable(result);
      const verdict =
        table.rows.length === 0 ? 'No column is constant, or an exact sum of others.' : undefined;
      return { result, table, verdict };
    }
    case 'ranking': {
      if (of !== 'features') throw new InputError('Only features are ranked. Use --of features.');
      const result = await call('exploreRanking', { document, columns });
      return { result, table: rankingTable(result), verdict: rankingVerdict(result) };
    }
  }
}

/** Without `--of`, named columns say where to look. With neither, each analysis goes where it is usual. */
async function plan(call: Call, document: StudyDocument, options: Options): Promise<[Source, Analysis[]][]> {
  const { of, show, columns, against } = options;
  if (of) return [[of, show ?? USUAL[of]]];
  const named = against ?? columns?.[0];
  if (named === undefined) {
    const usual = (source: Source): Analysis[] => USUAL[source].filter((one) => show?.includes(one) ?? true);
    return [
      ['returns', usual('returns')],
      ['features', usual('features')],
    ];
  }
  const markets = await call('exploreColumns', { document, of: 'returns' });
  const source = markets.some(({ name }) => name === named) ? 'returns' : 'features';
  return [[source, show ?? (against === undefined ? USUAL[source] : ['lags'])]];
}

async function explore(call: Call, document: StudyDocument, options: Options): Promise<Output> {
  if (options.sql !== undefined) {
    const result = await call('query', { document, sql: options.sql });
    return { json: result, lines: [...tableLines(result), queryNote(result)] };
  }
  const json: Partial<Record<Source, Partial<Record<Analysis, Noted>>>> = {};
  const lines: string[] = [];
  for (const [of, analyses] of await plan(call, document, options)) {
    const sections = await Promise.all(analyses.map((one) => analyse(call, document, of, one, options)));
    const said = new Set<string>();
    sections.forEach(({ result, table, verdict }, at) => {
      (json[of] ??= {})[analyses[at]] = result;
      const most = table.columns[0].name === '' ? Infinity : options.top;
      const notes = result.notes.filter((note) => analyses[at] === 'ranking' || !said.has(note));
      for (const note of notes) said.add(note);
      lines.push(`${SOURCE_TITLES[of]}: ${TITLES[analyses[at]].toLowerCase()}`);
      if (table.rows.length > 0) lines.push(...tableLines(table, most));
      lines.push(
        ...(verdict ? [verdict] : []),
        ...(table.rows.length > 0 || analyses[at] === 'ranking' ? notes.map(oneLine) : []),
        '',
      );
    });
  }
  return { json, lines: lines.slice(0, -1) };
}

export function addExploreCommand(program: Command): void {
  const { autocorrelation, lags } = DEFAULT_LAGS;
  const command = program
    .command('explore')
    .description("Describe a study's returns and features, and rank the features against the label.")
    .argument('<study>', 'The study file.', absolutePath)
    .addOption(
      new Option('--of <source>', 'What to look at. Returns and features by default.').choices(SOURCES),
    )
    .option('--show <analyses>', `Some of ${Object.keys(TITLES).join(', ')}.`, listOf(Object.keys(TITLES)))
    .option('--columns <names>', 'Only these columns, with commas between.', (text) =>
      text.split(',').map((name) => name.trim()),
    )
    .option(
      '--lags <count>',
      `${autocorrelation} for autocorrelation and ${lags} between columns by default.`,
      wholeNumber(1, MOST_LAGS),
    )
    .option('--against <column>', 'The column that the lagged ones are compared with. The first by default.')
    .option(
      '--top <count>',
      'The most rows of a table to print. JSON has them all.',
      wholeNumber(1, 1_000_000),
      30,
    )
    .addOption(
      new Option('--sql <query>', 'Instead, query the tables bars, labels and dataset.').conflicts([
        'of',
        'show',
        'columns',
        'lags',
        'against',
        'top',
      ]),
    );
  command.action((path: string, options: Options) =>
    withEngine(command, async (call) => {
      const document = await call('openStudy', { path });
      const output = await explore(call, document, options);
      return { ...output, warnings: (await call('data', { document })).report.warnings };
    }),
  );
}
