<script lang="ts">
  import { WINDOW_STEPS, gateSentence, windowSentence } from '#shared/results/explanations';
  import OfModel from './of-model.svelte';
</script>

<OfModel what="what each step did">
  {#snippet children({ folds, gates, test, window })}
    <div class="columns">
      <section class="stack">
        <h3>Steps{folds.length > 1 ? ', in fold 0' : ''}</h3>
        {#if window}<p>{windowSentence(window)}</p>
          <p class="muted">{WINDOW_STEPS}</p>{/if}
        {#each folds[0].preprocess as { summary, droppedColumns }, place (place)}
          {#if droppedColumns.length > 0}
            <details>
              <summary>{summary}</summary>
              {#each droppedColumns as { name, why } (name)}<p>
                  {name} <span class="muted">{why}</span>
                </p>{/each}
            </details>
          {:else}<p>{summary}</p>{/if}
        {/each}
      </section>
      <section class="stack">
        <h3>Gates, on {test ? 'test' : 'validation'}</h3>
        {#each test?.gates ?? gates as gate (gate.step)}
          <p>{gateSentence(gate)}</p>
        {:else}
          <p class="muted">
            Every row is trusted. Add a gate under Preprocessing to mark rows unlike the training rows.
          </p>
        {/each}
      </section>
    </div>
  {/snippet}
</OfModel>
