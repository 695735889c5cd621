const FORMULA = /^\s*[-+=@＝＋－＠]|^[\t\r]/;
const NUMBER = /^\s*[\d.,][\d.,\s]*(e[-+]?\d+|%)?\s*$/i;

/** Puts an apostrophe before text that a spreadsheet would run as a formula, or turn into a number. */
export function spreadsheetText(text: string): string {
  return FORMULA.test(text) || NUMBER.test(text) ? `'${text}` : text;
}
