import { resolve } from 'node:path';
import bytes from 'bytes';
import { type Command, InvalidArgumentError, Option } from 'commander';
import * as z from 'zod';
import { flagOf } from '#shared/flag-of';
import { InputError } from '#shared/input-error';

const LEAST_MEMORY = '256MB';
/** The longest flag sets the width of the whole help's first column. */
const MOST_CHOICES_IN_FLAG = 4;
const MOST_THREADS = 256;

export interface GlobalOptions {
  json?: boolean;
  workspace?: string;
  threads?: number;
  memory?: number;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function listOf(choices: readonly string[]): (text: string) => string[] {
  return (text) => {
    const chosen = text.split(',').map((choice) => choice.trim());
    if (chosen.every((choice) => choices.includes(choice))) return chosen;
    throw new InvalidArgumentError(`Give some of ${choices.join(', ')}, with commas between.`);
  };
}

export function absolutePath(text: string): string {
  return resolve(text);
}

function memorySize(text: string): number {
  const size = bytes.parse(text) ?? 0;
  if (size >= (bytes.parse(LEAST_MEMORY) ?? 0)) return size;
  throw new InvalidArgumentError(`Give a size such as 4GB, of at least ${LEAST_MEMORY}.`);
}

export function addGlobalOptions(program: Command): void {
  program
    .option('--json', 'Print one JSON value on standard output.')
    .option(
      '--workspace <folder>',
      'Where imports and caches are kept. Else TICKWRIGHT_WORKSPACE, or your data folder.',
      absolutePath,
    )
    .option(
      '--threads <count>',
      'How many threads may work. One for each core by default.',
      wholeNumber(1, MOST_THREADS),
    )
    .option(
      '--memory <size>',
      "The memory budget, such as 4GB. Half of the machine's by default.",
      memorySize,
    );
}

function pairsOf(text: string): Record<string, string> {
  const pairs = text.split(',').map((pair) => /^\s*(\w+)\s*=(.+)$/.exec(pair));
  if (pairs.every((pair) => pair !== null))
    return Object.fromEntries(pairs.map(([, key, value]) => [key, value.trim()]));
  throw new InvalidArgumentError('Give pairs such as time=ts,price=px.');
}

/** Text that is no number is passed on as it is, for the schema to refuse by name. */
function numberOrText(text: string): number | string {
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

function optionFor(setting: string, schema: z.ZodType): Option {
  const { type, description, enum: choices, default: preset } = z.toJSONSchema(schema, { io: 'input' });
  const help =
    preset === undefined || preset === false ? description : `${description} ${String(preset)} by default.`;
  const flag = flagOf(setting);
  if (type === 'boolean') return new Option(flag, help);
  if (type === 'object') return new Option(`${flag} <key=value,…>`, help).argParser(pairsOf);
  if (choices && choices.length > MOST_CHOICES_IN_FLAG)
    return new Option(`${flag} <name>`, `${help} One of ${choices.join(', ')}.`);
  if (type === 'string') return new Option(`${flag} <${choices?.join('|') ?? 'text'}>`, help);
  return new Option(`${flag} <number>`, help).argParser(numberOrText);
}

/** Gives a command a flag for each of these settings, and returns the way to read those that were given. */
export function addSettingOptions(
  command: Command,
  shape: Record<string, z.ZodType>,
): () => Record<string, unknown> {
  for (const [setting, schema] of Object.entries(shape)) command.addOption(optionFor(setting, schema));
  return () => Object.fromEntries(Object.entries(command.opts()).filter(([setting]) => setting in shape));
}

/** Words an error about a setting as the user of these flags would: `bars.perDay` becomes `--per-day`. */
export function inFlagTerms(error: unknown): never {
  if (!(error instanceof InputError && error.setting && error.message.startsWith(`${error.setting} `)))
    throw error;
  const [setting, ...inner] = error.setting.replace(/^(instruments\.[^.]+|bars)\./, '').split('.');
  const name = setting === 'bars' ? 'The command' : [flagOf(setting), ...inner].join(' ');
  const rest = error.message
    .slice(error.setting.length)
    .replace(/"(interval|threshold|perDay)"/g, (_, key: string) => flagOf(key));
  throw new InputError(name + rest);
}
