<script lang="ts">
  import { call } from '../../state/engine';
  import { getSession } from '../../state/session.svelte';
  import { settled } from '../../state/settled.svelte';
  import InsideTable from './inside-table.svelte';
  import Outdated from '../outdated.svelte';

  const { pipeline } = getSession();
  const document = $derived(pipeline.isCurrent('bars') && pipeline.bars?.document);
  const profiles = settled('bars', 'Inside bars', () => {
    const input = document && { document };
    return input ? (job) => call('insideBars', input, job) : undefined;
  });
</script>

<Outdated result={profiles}>
  {#snippet children(profiles)}<InsideTable {profiles} />{/snippet}
</Outdated>
