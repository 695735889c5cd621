import type { Roll } from '#shared/results/data';
import type { Micros } from '#shared/time';
import type { Contract } from './contract-days';
import { expiresAfter } from './contract-names';

/** Picks the contract to hold from the start of a day, knowing only the days before it. */
export type RollRule = (held: Contract, day: Micros, dayBefore: Micros) => Contract;

export interface RollPlan {
  /** The contract that the series starts with. */
  first: string;
  rolls: Roll[];
}

/** The contract that trades first; of several at once, the nearest to expiry. */
export function firstToTrade(contracts: Contract[]): Contract {
  return contracts.reduce((best, contract) => {
    const lead = best.days[0].firstTime - contract.days[0].firstTime;
    return lead > 0 || (lead === 0 && expiresAfter(best.name, contract.name)) ? contract : best;
  });
}

/**
 * Rolls to the contract that traded most on the day before, and never back to an earlier one, unless that had no
 * volume to show when the held one was chosen. Without sizes, ticks are counted.
 */
export function volumeRule(contracts: Contract[]): RollRule {
  const days = new Map(
    contracts.map((contract) => [contract, new Map(contract.days.map((day) => [day.start, day]))]),
  );
  const left = new Set<Contract>();
  let chosenOn = -Infinity;
  return (held, day, dayBefore) => {
    const hasVolume = contracts.some((contract) => days.get(contract)?.get(dayBefore)?.volume);
    const traded = (contract: Contract): number =>
      days.get(contract)?.get(dayBefore)?.[hasVolume ? 'volume' : 'ticks'] ?? 0;
    const mayFollow = (contract: Contract): boolean =>
      contract.days[0].start >= chosenOn || (expiresAfter(contract.name, held.name) ?? !left.has(contract));
    const leader = contracts.reduce(
      (best, contract) => (traded(contract) > traded(best) && mayFollow(contract) ? contract : best),
      held,
    );
    if (leader !== held) left.add(held);
    if (leader !== held || chosenOn === -Infinity) chosenOn = day;
    return leader;
  };
}

/** Holds each contract from its own instant, in rising order, until the next one's. */
export function dateRule(starts: { contract: Contract; time: Micros }[]): RollRule {
  return (held, day) => starts.filter(({ time }) => time <= day).at(-1)?.contract ?? held;
}

/** The last price before a day. A contract that has not traded yet has only its first price to go by. */
function priceBefore({ days }: Contract, day: Micros): number {
  return days.filter(({ start }) => start < day).at(-1)?.lastPrice ?? days[0].firstPrice;
}

export function planRolls(contracts: Contract[], first: Contract, rule: RollRule): RollPlan {
  const days = [...new Set(contracts.flatMap((contract) => contract.days.map(({ start }) => start)))].sort(
    (one, other) => one - other,
  );
  const rolls: Roll[] = [];
  let held = first;
  for (let at = 1; at < days.length; at++) {
    const time = days[at];
    const next = rule(held, time, days[at - 1]);
    if (next === held) continue;
    rolls.push({
      time,
      from: held.name,
      to: next.name,
      fromPrice: priceBefore(held, time),
      toPrice: priceBefore(next, time),
    });
    held = next;
  }
  return { first: first.name, rolls };
}
