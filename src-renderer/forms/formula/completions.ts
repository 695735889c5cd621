import { spelledInstrument } from '#shared/instrument-names';
import type { GlobalMeta } from 'zod';
import type { FormulaVocabulary } from '#shared/results/formulas';

export type FormulaRole = NonNullable<GlobalMeta['formula']>;

export interface Completion {
  name: string;
  /** What replaces the word. */
  text: string;
  /** Shown beside the name. */
  kind: string;
  signature?: string;
  help: string;
  example?: string;
}

export function columnCompletions({ columns }: FormulaVocabulary): Completion[] {
  return columns.map(({ name, description }) => ({ name, text: name, kind: 'Column', help: description }));
}

/** Every word that may start an operand. */
export function allCompletions(
  vocabulary: FormulaVocabulary,
  instruments: string[],
  role: FormulaRole,
): Completion[] {
  const period = {
    name: 'period',
    text: 'period',
    kind: 'Length',
    help: "Each of the study's periods in turn, giving a column for each.",
  };
  return [
    ...(role === 'feature' ? [period] : []),
    ...columnCompletions(vocabulary),
    ...instruments.map((name) => ({
      name,
      text: `${spelledInstrument(name)}.`,
      kind: 'Instrument',
      help: `The columns of ${name}, as last known at each bar's close.`,
    })),
    ...vocabulary.functions
      .filter(({ name }) => name !== 'lead' || role === 'label')
      .map(({ group, ...entry }) => ({
        ...entry,
        kind: group,
        text: entry.name + (entry.signature.endsWith('()') ? '()' : '('),
      })),
  ];
}

/** The word itself first, then those that start with it, then those that hold it in their name or their help. */
export function matching(completions: Completion[], typed: string): Completion[] {
  const lower = typed.toLowerCase();
  const tests = [
    ({ name }: Completion) => name === typed,
    ({ name }: Completion) => name.toLowerCase().startsWith(lower),
    ({ name }: Completion) => lower.length > 2 && name.toLowerCase().includes(lower),
    ({ help, kind }: Completion) => lower.length > 3 && `${kind} ${help}`.toLowerCase().includes(lower),
  ];
  return [...new Set(tests.flatMap((test) => completions.filter(test)))];
}
