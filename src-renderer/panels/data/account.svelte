<script lang="ts">
  import Facts from '../../controls/facts.svelte';
  import Icon from '../../controls/icon.svelte';
  import { getSession } from '../../state/session.svelte';
  import { withoutFlags } from '../../state/without-flags';
  import Pending from '../pending.svelte';
  import { rowFacts, sourceFacts } from './account-facts';

  const session = getSession();
  const { pipeline } = $derived(session.shown);
  const report = $derived(pipeline.failureBefore('data') ? undefined : pipeline.data?.value.report);
</script>

{#if report}
  <div class="columns">
    <Facts title="Rows" facts={rowFacts(report)} />
    <Facts title="Source" facts={sourceFacts(report, session.timeZone)} />
    {#if report.warnings.length > 0}
      <section>
        <h3>Warnings</h3>
        <ul class="stack">
          {#each report.warnings as warning, place (place)}
            <li><Icon name="warning" /><span>{withoutFlags(warning)}</span></li>
          {/each}
        </ul>
      </section>
    {/if}
  </div>
{:else}
  <Pending />
{/if}

<style>
  .columns {
    grid-template-columns: minmax(0, 0.8fr) minmax(0, 1.1fr) minmax(0, 1.3fr);
    max-width: 1200px;
    gap: 28px;
    padding-block: 6px;
  }
  h3 {
    line-height: var(--control-height);
  }
  li {
    display: flex;
    gap: 6px;
    overflow-wrap: anywhere;
  }
  li :global(svg) {
    margin-top: 1px;
    color: var(--warning);
  }
</style>
