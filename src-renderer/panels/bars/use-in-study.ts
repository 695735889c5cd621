import type { BarSettings } from '#shared/schema/bars';
import { type Settings, STUDY_FIELDS, typeOf } from '../../forms/field-schema';
import { withoutDefaults } from '../../forms/setting-edits';
import type { Session } from '../../state/session.svelte';

/** Makes these bars the study's. The settings that mean the same for any type and size stay. */
export function useInStudy({ editor, study }: Session, settings: BarSettings): void {
  const { shifted, offset, statistics }: Settings = settings.type === 'source' ? {} : (study.bars ?? {});
  const variant = STUDY_FIELDS.bars.oneOf?.find((one) => typeOf(one) === settings.type);
  editor.edit({ bars: { ...withoutDefaults(settings, variant), shifted, offset, statistics } });
}
