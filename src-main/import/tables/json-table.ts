import { InputError } from '#shared/input-error';
import { sqlText } from '#workspace/sql-quoting';
import { type FileContent, asDamaged, plainPath } from '../files/file-content';
import { queryRows, sqlPath } from '../sql';
import { MOST_COLUMNS, type Reading, SAMPLE_ROWS, type Table, columnSql, numberedRows } from './table';

/** Rows that are arrays or objects, in one array or a line each. Values are read as text, so that none is rounded. */
export async function openJsonTable(
  format: 'array' | 'unstructured',
  content: FileContent,
  reading: Reading,
): Promise<Table> {
  const { name, connection } = reading;
  const path = await plainPath(content, reading).catch(asDamaged(name));
  const source = `read_json_objects(${sqlPath(path)}, format = '${format}', compression = 'uncompressed', hive_partitioning = false)`;
  const head = await queryRows<{ json: string }>(
    connection,
    `SELECT json FROM ${source} LIMIT ${SAMPLE_ROWS}`,
  ).catch(asDamaged(name));
  const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
  // DuckDB accepts NaN and the like, which is not JSON.
  const parsed: unknown[] = head.map(({ json }) => JSON.parse(json.replace(/-?\b(NaN|Infinity)\b/g, 'null')));
  const records = parsed.filter(isObject);
  if (records.length < parsed.length || (records.length === 1 && Object.values(records[0]).some(isObject)))
    throw new InputError(
      `${name} is JSON, but not a list of rows. Give an array of rows, or a row a line.`,
      'files',
    );

  const hasHeader = !Array.isArray(records[0]);
  const keys = [...new Set(records.flatMap(Object.keys))].slice(0, MOST_COLUMNS + 1);
  const pointers = keys.map((key) => sqlText(`/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`));
  const fields = `(SELECT json, json_extract_string(json, [${pointers}]::VARCHAR[]) AS fields FROM ${source})`;
  const sample = await queryRows<{ fields: (string | null)[] }>(
    connection,
    `SELECT fields FROM ${fields} LIMIT ${SAMPLE_ROWS}`,
  );
  const columns = keys.map((_, position) => `fields[${position + 1}] AS ${columnSql(position)}`);
  const misshapen = hasHeader ? 'false' : `json_array_length(json) <> ${keys.length}`;
  return {
    header: hasHeader ? keys : undefined,
    sample: keys.length > 0 ? sample.map((row) => row.fields.map((field) => field?.trim() ?? '')) : [],
    types: keys.map(() => 'VARCHAR'),
    decimalMark: 'point',
    rows: async () => numberedRows(`(SELECT ${columns}, ${misshapen} AS misshapen FROM ${fields})`),
  };
}
