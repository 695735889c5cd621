<script lang="ts">
  import Choices from '../../controls/choices.svelte';
  import { getSession } from '../../state/session.svelte';
  import ModelCards from './model-cards.svelte';
  import PredictionsChart from './predictions-chart.svelte';

  const { training } = getSession();
  const showsChart = $derived(training.view === 'predictions' && !training.isRunning);
</script>

<div class="view">
  {#if training.scores}
    <header class="row">
      <Choices
        label="View"
        options={[
          { value: 'training', title: 'Training', description: "Each model's curves and verdict" },
          { value: 'predictions', title: 'Predictions', description: 'Out of sample, on the price chart' },
        ]}
        value={training.view}
        onchange={(view) => (training.view = view)}
      />
      <p class="grow clipped outdated">
        {#if !training.isCurrent && !training.isRunning}The settings have changed since these scores. Train
          again.{/if}
      </p>
      <span class="muted">Details of</span>
      <Choices
        label="Model in detail"
        options={Object.keys(training.scores.models).map((name) => ({ value: name, title: name }))}
        value={training.chosen?.name}
        onchange={(name) => training.choose(name)}
      />
    </header>
  {/if}
  <div class="body">
    {#if showsChart}<PredictionsChart />{:else}<ModelCards />{/if}
  </div>
</div>

<style>
  .view {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  header {
    padding: 4px 16px;
    border-bottom: 1px solid var(--border);
  }
  .outdated {
    color: var(--warning);
  }
  .body {
    position: relative;
    flex: 1;
    overflow: auto;
  }
</style>
