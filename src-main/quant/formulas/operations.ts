import { abs } from './functions/abs';
import { adx, directionalIndex } from './functions/adx';
import { atr } from './functions/atr';
import { ema, wilderMean } from './functions/ema';
import { exp } from './functions/exp';
import { choose, conditional, withoutFirst } from './functions/if';
import { lead } from './functions/lead';
import { not } from './functions/not';
import { lag } from './functions/lag';
import { log } from './functions/log';
import { logReturn } from './functions/log-return';
import { max } from './functions/max';
import { mfi } from './functions/mfi';
import { min } from './functions/min';
import { percentOf } from './functions/percent-of';
import { roc } from './functions/roc';
import { rsi } from './functions/rsi';
import { sign } from './functions/sign';
import { sma } from './functions/sma';
import { sqrt } from './functions/sqrt';
import { std } from './functions/std';
import { zScore } from './functions/z-score';
import type { FormulaFunction, Operation } from './operation';
import { ARITHMETIC, COMPARISONS, LOGIC } from './operators';

/** What a formula may call. */
export const FUNCTIONS: Record<string, FormulaFunction> = {
  sma,
  ema,
  std,
  zScore,
  rsi,
  roc,
  logReturn,
  lag,
  atr,
  adx,
  mfi,
  log,
  exp,
  sqrt,
  abs,
  sign,
  min,
  max,
  if: conditional,
  not,
  lead,
};

/** Those, the operators, and the parts that composite functions are made of. */
export const OPERATIONS: Record<string, Operation> = {
  ...FUNCTIONS,
  ...ARITHMETIC,
  ...COMPARISONS,
  ...LOGIC,
  choose,
  withoutFirst,
  directionalIndex,
  percentOf,
  wilderMean,
};
