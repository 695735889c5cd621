const MONTH_CODES = 'FGHJKMNQUVXZ';
/** ESH4, ESH24 or ESH2024. */
const CODED = /(?<![A-Z\d])([A-Z\d]{1,4}?)([FGHJKMNQUVXZ])(\d{4}|\d\d?)(?![A-Z\d])/i;
/** ES 03-24. */
const NUMBERED = /(?<![A-Z\d])([A-Z\d]{1,4}) (0[1-9]|1[0-2])-(\d\d)(?!\d)/i;
/** 202403, or 20240315, as the last word. */
const DATED = /(?<!\d)()(20\d\d|19\d\d)(0[1-9]|1[0-2])(?:\d\d)?$/;
/** A year may be given by its last digit alone, so months are counted round a decade. */
const DECADE = 120;

export interface Expiry {
  /** What the contracts of one product have in common. */
  root: string;
  month: number;
}

export function expiryOf(contract: string): Expiry | undefined {
  const expiry = (root: string, year: string, month: number): Expiry => ({
    root: root.toUpperCase(),
    month: (Number(year) * 12 + month) % DECADE,
  });
  const [coded, numbered, dated] = [CODED, NUMBERED, DATED].map((pattern) => pattern.exec(contract));
  if (coded) return expiry(coded[1], coded[3], MONTH_CODES.indexOf(coded[2].toUpperCase()));
  if (numbered) return expiry(numbered[1], numbered[3], Number(numbered[2]) - 1);
  return dated ? expiry(dated[1], dated[2], Number(dated[3]) - 1) : undefined;
}

/** Whether a contract expires after another. Undefined if their names do not tell. */
export function expiresAfter(contract: string, other: string): boolean | undefined {
  const [mine, theirs] = [contract, other].map(expiryOf);
  if (!mine || !theirs) return undefined;
  const monthsOn = (mine.month - theirs.month + DECADE) % DECADE;
  return monthsOn > 0 && monthsOn < DECADE / 2;
}

/** ESH4-ESM4 is the difference of two prices, and no contract to hold. */
export function isSpread(symbol: string): boolean {
  return CODED.test(symbol.replace(CODED, ' ')) || /\b[FGHJKMNQUVXZ]\d-[FGHJKMNQUVXZ]\d/.test(symbol);
}

/** The contract that a file is named for, or failing that its name without the endings. */
export function contractInName(fileName: string): string {
  const stem = fileName.replace(/(\.[a-z]+)+$/i, '');
  return (CODED.exec(stem) ?? NUMBERED.exec(stem) ?? DATED.exec(stem))?.[0] ?? stem;
}
