import { flagOf } from '#shared/flag-of';
import { InputError } from '#shared/input-error';

/**
 * An error that a setting decides, spelled both as a study and as the command line give it.
 * @param setting A path such as `dateOrder` or `columns.time`.
 * @param choice What to set it to, such as "dmy or mdy".
 */
export function settingError(cause: string, setting: string, choice: string): InputError {
  const [name, key] = setting.split('.');
  const flag = flagOf(name);
  return new InputError(
    `${cause} Set "${setting}" (${key ? `${flag} ${key}=…` : flag}) to ${choice}.`,
    setting,
  );
}

const LONGEST_LIST = 12;
const LONGEST_VALUE = 40;

/** A value from a file, short enough for a message and with its control characters escaped. */
export function quoted(value: string): string {
  return JSON.stringify(value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value);
}

export function quotedList(values: string[]): string {
  const shown = values.slice(0, LONGEST_LIST).map(quoted).join(', ');
  return values.length > LONGEST_LIST ? `${shown}, …` : shown;
}
