<script lang="ts">
  import { call } from '../../state/engine';
  import { getSession } from '../../state/session.svelte';
  import { settled } from '../../state/settled.svelte';
  import InsideTable from './inside-table.svelte';
  import Outdated from './outdated.svelte';

  const { pipeline } = getSession();
  const profiles = settled('bars', 'Inside bars', () => {
    const document = pipeline.isCurrent('bars') && pipeline.bars?.document;
    return document ? (job) => call('insideBars', { document }, job) : undefined;
  });
</script>

<Outdated result={profiles}>
  {#snippet children(profiles)}<InsideTable {profiles} />{/snippet}
</Outdated>
