import type { EventSettings, SignalsSettings } from '#shared/schema/events';
import { cusum } from './cusum';
import type { EventRule } from './event-rule';
import { everyBar } from './every-bar';
import { schedule } from './schedule';

/** Signals come from a file, and so follow no rule. */
export type RuleSettings = Exclude<EventSettings, SignalsSettings>;

const EVENT_TYPES: { [Type in RuleSettings['type']]: EventRule<RuleSettings & { type: Type }, unknown> } = {
  everyBar,
  cusum,
  schedule,
};

export function eventRule(settings: RuleSettings): EventRule<RuleSettings, unknown> {
  return EVENT_TYPES[settings.type];
}
