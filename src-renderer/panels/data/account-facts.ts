import { countText } from '#shared/number-text';
import type { ImportReport } from '#shared/results/data';
import { MILLISECOND } from '#shared/time';
import { inWords } from '../../forms/field-schema';
import { zonedText } from '../../state/zoned-time';

interface Fact {
  name: string;
  text: string;
  hint: string;
}

/** Rows that cannot occur in these files have no line. */
export function rowFacts(report: ImportReport): Fact[] {
  const count = (name: string, rows: number, hint: string, canOccur = true): Fact[] =>
    canOccur || rows > 0 ? [{ name, text: countText(rows), hint }] : [];
  const { kind } = report;
  return [
    count('Read', report.rows, 'Rows read well: those kept, and those set aside.'),
    count('Kept', report.ticks, 'The rows that bars and labels are made of.'),
    count(
      'Off-market',
      report.offMarket,
      'Prints far from the recent price, set aside.',
      report.spikes === 'on',
    ),
    count(
      'Overlapping',
      report.overlapping,
      'Rows that another file holds too, counted once.',
      report.files.length > 1,
    ),
    count(
      'Blank',
      report.blank,
      'Candles with no prices, and quotes from before both sides were known.',
      kind === 'candles',
    ),
    count(
      'Outside the session',
      report.outsideHours,
      "Rows set aside because only the session's hours are kept.",
      false,
    ),
    count(
      'Other contracts',
      report.otherContracts,
      'Rows of one futures contract while another was held.',
      false,
    ),
    count(
      'Crossed',
      report.crossed,
      'Quotes whose bid is above their ask. They are kept.',
      kind === 'quotes',
    ),
    count(
      'One-sided',
      report.oneSided,
      'Quotes with only a bid or an ask. The other side was carried on.',
      false,
    ),
    count('Reordered', report.reordered, 'Rows earlier than the row before them, sorted.'),
    count('Rejected', report.rejected, 'Rows that could not be read.'),
  ].flat();
}

export function sourceFacts(report: ImportReport, zone: string): Fact[] {
  const { kind, candles, symbol, carried } = report;
  const timeText = (iso: string): string => zonedText(Date.parse(iso) * MILLISECOND, zone);
  const facts = [
    {
      name: 'Kind',
      text: candles ? `Candles, ${candles.interval}, stamped at ${candles.stamp}` : inWords(kind),
      hint: 'What each row is.',
    },
    { name: 'Layout', text: inWords(report.layout), hint: 'The layout that the files were read in.' },
    { name: 'Symbol', text: symbol ?? '', hint: 'The symbol that the files name.' },
    { name: 'First', text: timeText(report.first), hint: 'The first row, in the display time zone.' },
    { name: 'Last', text: timeText(report.last), hint: 'The last row, in the display time zone.' },
    {
      name: 'Zone',
      text: `${report.timeZone}${report.timeZoneAssumed ? ' (assumed)' : ''}`,
      hint: "The zone that the files' times were read in.",
    },
    { name: 'Sizes', text: report.hasSize ? 'Yes' : 'None', hint: 'Volume and dollar bars need sizes.' },
    {
      name: 'Carried',
      text: carried.join(', '),
      hint: `Other columns, which formulas can name: ${carried.join(', ')}.`,
    },
  ];
  return facts.filter(({ text }) => text !== '');
}
