import { InputError } from '#shared/input-error';
import { isoTime } from '#shared/time';
import type { FeaturePlan } from '../formulas/plan';
import type { FormulaInputs } from '../formulas/scope';

/** Dropping the rows would hide the very days on which a price went below zero. */
export function checkLoggedPrices({ loggedPrices }: FeaturePlan, inputs: FormulaInputs): void {
  for (const { price, formula } of loggedPrices) {
    const bar = inputs[price].findIndex((value) => value <= 0);
    if (bar < 0) continue;
    throw new InputError(
      `The formula "${formula.name}" takes the logarithm of ${price}, which is ${inputs[price][bar]} at ${isoTime(inputs.closeTime[bar])}, ` +
        `and a price at or below zero has none. Use a difference, such as ${price} - lag(${price}, 1).`,
      formula.setting,
    );
  }
}
