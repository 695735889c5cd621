<script lang="ts">
  import { durationText } from '#shared/time';
  import SectionForm from '../../forms/section-form.svelte';
  import { rounded } from '../../forms/setting-edits';
  import { getSession } from '../../state/session.svelte';

  const { pipeline } = getSession();
  const equivalents = $derived.by(() => {
    if (!pipeline.bars) return undefined;
    const { meanPerDay, size } = pipeline.bars.value;
    return {
      perDay: rounded(meanPerDay, 2) || undefined,
      threshold: rounded(size, 3),
      interval: durationText(size),
    };
  });
</script>

<SectionForm title="Bars" section="bars" hints={{ equivalents }} />
