<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Comparison } from '#shared/results/comparison';
  import { call } from '../../state/engine';
  import { getSession } from '../../state/session.svelte';
  import { settled } from '../../state/settled.svelte';
  import Outdated from '../outdated.svelte';

  let { children }: { children: Snippet<[Comparison]> } = $props();

  const { lab, pipeline } = getSession();
  // As text, so that a change of the study's bars that leaves these the same starts nothing.
  const wanted = $derived(
    lab.sizing && lab.compared.length > 0 && JSON.stringify([lab.compared, lab.sizing]),
  );
  const hasBars = $derived(pipeline.isCurrent('bars'));
  const comparison = settled('bars', 'Comparison', () => {
    const { data } = pipeline;
    if (!wanted || !data || !hasBars) return undefined;
    const [types, sizing] = JSON.parse(wanted);
    return (job) => call('compare', { document: data.document, types, sizing }, job);
  });
</script>

{#if lab.settings && lab.compared.length === 0}
  <p class="empty">Source bars have no size to match. Add other types with "Compare with…" on the right.</p>
{:else}
  <Outdated result={comparison} {children} />
{/if}
