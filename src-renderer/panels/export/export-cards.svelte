<script lang="ts">
  import type { TableName } from '#shared/contract';
  import { METRICS, metricText, namesIn } from '#shared/results/explanations';
  import { activity } from '../../state/activity.svelte';
  import { attempt } from '../../state/attempt';
  import { runCommand } from '../../state/commands';
  import { getSession } from '../../state/session.svelte';
  import Verdict from '../models/verdict.svelte';
  import { TABLE_TITLES } from './table-titles';

  const TABLES = ['bars', 'labels', 'dataset', 'folds', 'predictions'];

  const { exports, training } = getSession();
  const isBusy = $derived(activity.isRunning('export') || training.isRunning);
  const tables = $derived(exports.until ? TABLES.slice(0, TABLES.indexOf(exports.until) + 1) : TABLES);
  const models = $derived(Object.entries((training.isCurrent && training.scores?.models) || {}));
</script>

<div class="stack page">
  <section class="stack">
    <div class="row">
      <h2 class="grow">Tables and report</h2>
      <button class="primary" disabled={isBusy} onclick={() => attempt(() => exports.writeRun())}>
        Write tables and report…
      </button>
    </div>
    <p class="muted">Every table of the study, and a report that opens offline in any browser.</p>
    <ul class="row">
      {#each [...tables.map((table) => `${table}.${exports.format}`), 'columns.txt', 'report.html', 'report.json'] as name (name)}
        <li><code>{name}</code></li>
      {/each}
    </ul>
  </section>
  <section class="stack">
    <div class="row">
      <h2 class="grow">One table</h2>
      {#each Object.entries(TABLE_TITLES) as [table, title] (table)}
        <button
          disabled={isBusy}
          onclick={() => attempt(() => exports.writeTable(table as TableName, exports.format))}
        >
          Save {title.toLowerCase()}…
        </button>
      {/each}
    </div>
    <p class="muted">With a description of its columns beside it. Manual labels are applied and marked.</p>
  </section>
  <section class="stack">
    <h2>Model bundle</h2>
    <p class="muted">
      A trained model as <code>model.onnx</code>, with its manifest, its study and a self-test.
    </p>
    {#each models as [name, result] (name)}
      {const [score] = $derived(namesIn(result.metrics))}
      <div class="model row">
        <strong class="clipped">{name}</strong>
        <Verdict evaluation={result} part="validation" />
        <span class="grow muted clipped">
          {METRICS[score].title}
          {metricText(score, result.metrics[score])}, baseline {metricText(score, result.baseline[score])}
        </span>
        <button disabled={isBusy} onclick={() => attempt(() => exports.writeModel(name))}>
          Export {name}…
        </button>
      </div>
    {:else}
      <div class="model row">
        <span class="grow">No model is trained on these settings yet.</span>
        <button disabled={isBusy} onclick={() => runCommand('train')}>Train the models</button>
      </div>
    {/each}
  </section>
</div>

<style>
  .page {
    max-width: 860px;
    gap: 16px;
    padding: 16px;
  }
  section {
    padding: 14px 16px;
    border: 1px solid var(--border);
    border-radius: 6px;
  }
  ul {
    flex-wrap: wrap;
  }
  li {
    padding: 2px 8px;
    border-radius: var(--radius);
    background: var(--hover);
  }
  .model {
    gap: 12px;
    padding-top: 8px;
    border-top: 1px solid var(--grid);
  }
  .model strong {
    width: 110px;
  }
</style>
