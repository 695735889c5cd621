import { InputError } from '#shared/input-error';
import type { TickSource } from '#workspace/tick-source';

/** Refuses a method that means nothing at or below zero, for prices that go there, as a spread's or crude oil's can. */
export function requirePositivePrices(
  { lowest }: TickSource,
  method: string,
  remedy: string,
  setting: string,
): void {
  if (lowest <= 0)
    throw new InputError(`${method} need prices above 0, and these fall to ${lowest}. ${remedy}`, setting);
}
