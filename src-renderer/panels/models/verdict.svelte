<script lang="ts">
  import { VERDICT } from '#shared/results/explanations';
  import type { Evaluation } from '#shared/results/scores';

  let { evaluation, part }: { evaluation: Evaluation; part: string } = $props();
</script>

<span class={['badge', { edge: evaluation.verdict === 'edge' }]} title={VERDICT.explanation}>
  {evaluation.verdict === 'edge' ? 'Edge' : 'No edge'} on {part}
</span>

<style>
  span {
    color: var(--muted);
  }
  .edge {
    color: var(--up);
  }
</style>
