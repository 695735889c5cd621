import type { EventSettings } from '#shared/schema/events';
import { cusum } from './cusum';
import type { EventRule } from './event-rule';
import { everyBar } from './every-bar';

const EVENT_TYPES: { [Type in EventSettings['type']]: EventRule<EventSettings & { type: Type }, unknown> } = {
  everyBar,
  cusum,
};

export function eventRule(settings: EventSettings): EventRule<EventSettings, unknown> {
  return EVENT_TYPES[settings.type];
}
