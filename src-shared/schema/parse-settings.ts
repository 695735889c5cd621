import * as z from 'zod';
import { didYouMean } from '../did-you-mean';
import { InputError } from '../input-error';

const TYPE_NAMES: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};

function shown(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

function notAChoice(value: unknown, choices: readonly unknown[]): string {
  if (value === undefined) return `is missing. Use one of: ${choices.join(', ')}.`;
  if (choices.length === 1) return `must be ${shown(choices[0])}, not ${shown(value)}.`;
  return `cannot be ${shown(value)}. ${didYouMean(String(value), choices.map(String))}`;
}

/** The rest of a sentence that starts with the setting's path, for the issues that have no message of their own. */
function explain(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'unrecognized_keys':
      return `is not a known setting. ${didYouMean(issue.keys[0], Object.keys((issue.inst as z.ZodObject).shape))}`;
    case 'invalid_value':
      return notAChoice(issue.input, issue.values);
    case 'invalid_union':
      return notAChoice((issue.input as { type?: unknown }).type, issue.options as unknown[]);
    case 'invalid_key':
      return `is not a usable name: it ${issue.issues[0].message}.`;
    case 'invalid_type':
      return issue.input === undefined
        ? 'is missing.'
        : `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'too_small':
      if (issue.origin === 'array' || issue.origin === 'string') return 'must not be empty.';
      return `must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}`;
    case 'too_big':
      return `must be at most ${issue.maximum}`;
    default:
      return undefined;
  }
}

/**
 * Checks settings from outside and fills in their defaults.
 * @param whole What to call the value itself in a message, such as "The study".
 */
export function parseSettings<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  whole: string,
): z.output<Schema> {
  const parsed = schema.safeParse(value, { error: explain, reportInput: true });
  if (parsed.success) return parsed.data;

  // A misspelt key also shows as a missing one, and the misspelling is the better clue.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const setting = [...issue.path, ...(issue.code === 'unrecognized_keys' ? [issue.keys[0]] : [])].join('.');
  const isAboutOneValue = issue.code !== 'custom' || typeof issue.input !== 'object';
  const ending = /[.?]$/.test(issue.message) ? '' : isAboutOneValue ? `, not ${shown(issue.input)}.` : '.';
  throw new InputError(`${setting || whole} ${issue.message}${ending}`, setting || undefined);
}
