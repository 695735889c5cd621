<script lang="ts">
  import type { BarType } from '#shared/bar-types';
  import { durationText } from '#shared/time';
  import SectionForm from '../../forms/section-form.svelte';
  import { rounded } from '../../forms/setting-edits';
  import { attempt } from '../../state/attempt';
  import { call } from '../../state/engine';
  import { getSession } from '../../state/session.svelte';
  import StackSettings from './stack-settings.svelte';
  import TypeGrid from './type-grid.svelte';
  import { useInStudy } from './use-in-study';

  const session = getSession();
  const { pipeline, lab } = session;
  const equivalents = $derived.by(() => {
    if (!pipeline.bars) return undefined;
    const { meanPerDay, size } = pipeline.bars.value;
    return {
      perDay: rounded(meanPerDay, 2) || undefined,
      threshold: rounded(size, 3),
      interval: durationText(size),
    };
  });

  /** Source bars have no size to hand on, and short data needs a fixed one that only the engine can find. */
  async function choose(type: BarType, convert: (type: string) => void): Promise<void> {
    const [{ data }, { sizing, settings }] = [pipeline, lab];
    if (type === 'source' || !data || !sizing || !(data.value.shortData || settings?.type === 'source'))
      return convert(type);
    useInStudy(session, await call('barSettings', { document: data.document, type, sizing }));
  }
</script>

<SectionForm title="Bars" section="bars" hints={{ equivalents }}>
  {#snippet typeControl(value, convert)}
    <TypeGrid {value} onchange={(type) => attempt(() => choose(type, convert))} />
  {/snippet}
</SectionForm>
{#if lab.settings}<StackSettings />{/if}
