import type { ColumnHead } from '#workspace/table';

const PREFACE = `Times are UTC: timestamps in Parquet, ISO 8601 in CSV. An empty cell is a missing value.
In CSV, text that a spreadsheet would run as a formula or read as a number has an apostrophe put before it.`;

function sectionOf(file: string, columns: ColumnHead[]): string {
  const width = Math.max(...columns.map(({ name }) => name.length));
  const lines = columns.map(
    ({ name, type, description }) => `  ${name.padEnd(width)}  ${type.padEnd(7)}  ${description}`,
  );
  return [file, ...lines].join('\n');
}

/** Describes the columns of some files, for people. */
export function columnGuide(files: [name: string, columns: ColumnHead[]][]): string {
  return `${[PREFACE, ...files.map(([name, columns]) => sectionOf(name, columns))].join('\n\n')}\n`;
}
