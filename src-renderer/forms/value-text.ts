import { takesNumbers, type FieldSchema } from './field-schema';

const NUMBER = /^[-+]?(\d+|\d{1,3}(,\d{3})+)?(\.\d+)?(e[-+]?\d+)?$/i;
const GROUPED = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 17 });

/** Text that is no number stays text, so that the study's own check says what is wrong with it. */
function numberOrText(text: string): number | string {
  // 0,005 is a decimal comma, never five.
  const number = NUMBER.test(text) && !/^[-+]?0\d*,/.test(text) ? Number(text.replaceAll(',', '')) : NaN;
  return Number.isFinite(number) ? number : text;
}

/** The setting that typed text stands for. Empty text leaves the setting to its default. */
export function valueOfText(text: string, field: FieldSchema): unknown {
  if (text === '') return undefined;
  if (field.type === 'array')
    return text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(numberOrText);
  return takesNumbers(field) ? numberOrText(text) : text;
}

export function textOfValue(value: unknown): string {
  if (Array.isArray(value)) return value.join(', ');
  return typeof value === 'number' ? GROUPED.format(value) : String(value ?? '');
}
