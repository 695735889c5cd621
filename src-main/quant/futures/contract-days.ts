import type { Session } from '#shared/schema/instrument';
import type { Micros } from '#shared/time';
import { type Span, tradingDayAt } from '../calendar/trading-day';
import { type TickBatch, middleTime } from '../ticks/tick-batch';

/** What a contract did on one trading day. */
export interface ContractDay extends Span {
  firstTime: Micros;
  firstPrice: number;
  lastPrice: number;
  volume: number;
  ticks: number;
}

export interface Contract {
  name: string;
  /** The days on which it traded, in order. */
  days: ContractDay[];
}

export function addToDays({ days }: Contract, batch: TickBatch, session: Session | null): void {
  const { time, price, size } = batch;
  let day = days.at(-1);
  for (let tick = 0; tick < time.length; tick++) {
    const middle = middleTime(batch, tick);
    if (!day || middle >= day.end) {
      const { start, end } = tradingDayAt(session, middle);
      day = { start, end, firstTime: time[tick], firstPrice: price[tick], lastPrice: 0, volume: 0, ticks: 0 };
      days.push(day);
    }
    day.lastPrice = price[tick];
    day.volume += size[tick];
    day.ticks++;
  }
}
