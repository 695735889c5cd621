import { UNADJUSTED, adjustPrices, adjustmentAfter } from '#quant/futures/adjustment';
import { type Contract, addToDays } from '#quant/futures/contract-days';
import { expiryOf, isSpread } from '#quant/futures/contract-names';
import { type RollPlan, dateRule, firstToTrade, planRolls, volumeRule } from '#quant/futures/rolls';
import { hoursOn } from '#quant/ticks/session-hours';
import { type TickBatch, middleTime, ticksWhere, withoutTicks } from '#quant/ticks/tick-batch';
import { didYouMean } from '#shared/did-you-mean';
import { InputError } from '#shared/input-error';
import type { ImportSettings, Session } from '#shared/schema/instrument';
import { DAY, MILLISECOND } from '#shared/time';
import { quoted, quotedList, settingError } from '../setting-error';
import { type Cleaning, type Tally, cleanTicks } from './clean-ticks';
import type { Piece } from './overlaps';

/** The pieces of each contract, by its name. */
export type ContractPieces = Map<string, Piece[]>;

function planByDates(
  contracts: Contract[],
  dates: Record<string, string>,
  session: Session | null,
): RollPlan {
  const names = contracts.map(({ name }) => name);
  const end = Math.max(...contracts.map(({ days }) => days[days.length - 1].end));
  const starts = Object.entries(dates)
    .map(([name, text]) => {
      const date = (Date.parse(text) * MILLISECOND) / DAY;
      return { name, time: session ? hoursOn(session, date).start : date * DAY };
    })
    .filter(({ time }) => time < end)
    .sort((one, other) => one.time - other.time)
    .map(({ name, time }) => {
      const contract = contracts[names.indexOf(name.toUpperCase())];
      if (!contract)
        throw new InputError(
          `The files hold no contract ${quoted(name)}. ${didYouMean(name, names)}`,
          'rollDates',
        );
      return { contract, time };
    });
  const rule = dateRule(starts);
  const undated = contracts.filter((contract) => !starts.some((start) => start.contract === contract));
  const opening = undated.length > 0 ? firstToTrade(undated) : starts[0].contract;
  const { start } = firstToTrade(contracts).days[0];
  return planRolls(contracts, rule(opening, start, start), rule);
}

/** Reads every contract once, to find which is held when. Undefined if none has a tick. */
export async function findRolls(
  pieces: ContractPieces,
  { roll, rollDates, symbol }: ImportSettings,
  cleaning: Cleaning,
  tally: Tally,
): Promise<RollPlan | undefined> {
  const outright = [...pieces.keys()].filter((name) => !isSpread(name));
  const ofSymbol = outright.filter((name) => expiryOf(name)?.root === symbol?.toUpperCase());
  const names = symbol && ofSymbol.length > 0 ? ofSymbol : outright;
  const roots = [...new Set(names.flatMap((name) => expiryOf(name)?.root ?? []))];
  if (roots.length > 1)
    throw settingError(
      `The contracts are of several products: ${quotedList(roots)}.`,
      'symbol',
      'one of them',
    );
  if (roll === 'dates' && !rollDates)
    throw settingError(
      `There are no dates to roll at.`,
      'rollDates',
      `the first day of each of ${quotedList(names)}, such as ESM4=2024-03-14`,
    );

  const contracts: Contract[] = [];
  for (const name of names) {
    const contract: Contract = { name, days: [] };
    for await (const batch of cleanTicks(pieces.get(name) ?? [], cleaning, tally))
      addToDays(contract, batch, cleaning.session);
    if (contract.days.length > 0) contracts.push(contract);
  }
  if (contracts.length === 0) return undefined;
  if (rollDates && roll !== 'volume') return planByDates(contracts, rollDates, cleaning.session);
  return planRolls(contracts, firstToTrade(contracts), volumeRule(contracts));
}

/** The adjusted ticks of each contract while it is held. */
export async function* continuousTicks(
  pieces: ContractPieces,
  { first, rolls }: RollPlan,
  { adjust }: ImportSettings,
  cleaning: Cleaning,
): AsyncGenerator<TickBatch> {
  let adjustment = UNADJUSTED;
  for (const [at, roll] of [undefined, ...rolls].entries()) {
    if (roll) adjustment = adjustmentAfter(adjustment, roll, adjust);
    const [start, end] = [roll?.time ?? -Infinity, rolls[at]?.time ?? Infinity];
    for await (const batch of cleanTicks(pieces.get(roll?.to ?? first) ?? [], cleaning)) {
      if (middleTime(batch, 0) >= end) break;
      const notHeld = ticksWhere(
        batch,
        (tick) => middleTime(batch, tick) < start || middleTime(batch, tick) >= end,
      );
      yield adjustPrices(withoutTicks(batch, notHeld), adjustment);
    }
  }
}
