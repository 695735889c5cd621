<script lang="ts">
  import Choices from '../../controls/choices.svelte';
  import { getSession } from '../../state/session.svelte';
  import Errors from './errors.svelte';
  import Importance from './importance.svelte';
  import ModelCards from './model-cards.svelte';
  import PredictionsChart from './predictions-chart.svelte';

  const { training } = getSession();
  const VIEWS = {
    training: ModelCards,
    errors: Errors,
    importance: Importance,
    predictions: PredictionsChart,
  };
  const View = $derived(VIEWS[training.isRunning ? 'training' : training.view]);
</script>

<div class="view">
  {#if training.scores}
    <header class="row">
      <Choices
        label="View"
        options={[
          { value: 'training', title: 'Training', description: "Each model's curves and verdict" },
          { value: 'errors', title: 'Errors', description: 'Where a model was right and wrong' },
          { value: 'importance', title: 'Importance', description: 'Which features matter' },
          { value: 'predictions', title: 'Predictions', description: 'Out of sample, on the price chart' },
        ]}
        value={training.view}
        onchange={(view) => (training.view = view)}
      />
      <span class="grow muted label">Details of</span>
      <Choices
        label="Model in detail"
        options={Object.keys(training.scores.models).map((name) => ({ value: name, title: name }))}
        value={training.chosen?.name}
        onchange={(name) => training.choose(name)}
      />
    </header>
    {#if !training.isCurrent && !training.isRunning}
      <p class="outdated">The settings have changed since these scores. Train again to renew them.</p>
    {/if}
  {/if}
  <div class="body">
    <View />
  </div>
</div>

<style>
  .view {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  header,
  .outdated {
    padding: 4px 16px;
    border-bottom: 1px solid var(--border);
  }
  .label {
    text-align: right;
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
