<script lang="ts">
  import type { CurvePoint } from '#shared/job';
  import { percentText } from '#shared/number-text';
  import { curveTitles, gateSentence, networkSentences } from '#shared/results/explanations';
  import type { ModelResult } from '#shared/results/models';
  import { thinCurve } from '#shared/thin-curve';
  import Plot from '../../charts/plot.svelte';
  import { runCommand } from '../../state/commands';
  import { getSession } from '../../state/session.svelte';
  import Verdict from './verdict.svelte';

  const MOST_DRAWN = 1000;

  const session = getSession();
  const { training, pipeline } = session;
  const cards = $derived.by((): { name: string; curve: CurvePoint[]; result?: ModelResult }[] => {
    const { liveCurve, scores } = training;
    if (!liveCurve?.length) {
      return Object.entries(scores?.models ?? {}).map(([name, result]) => ({
        name,
        curve: result.curve,
        result,
      }));
    }
    const names = new Set(liveCurve.map(({ model }) => model));
    return [...names].map((name) => ({ name, curve: liveCurve.filter(({ model }) => model === name) }));
  });
  const task = $derived(pipeline.labels?.value.task ?? 'classification');
</script>

{#if cards.length > 0}
  <div class="cards">
    {#each cards as { name, curve, result } (name)}
      {const titles = $derived(
        curveTitles(result?.task ?? task, result?.type ?? session.study.models?.[name]?.type ?? ''),
      )}
      <article aria-label={name}>
        <header class="row">
          <h2 class="grow clipped">{name}</h2>
          {#if result}<Verdict evaluation={result} part="validation" />{/if}
          {#if result?.test}<Verdict evaluation={result.test} part="test" />{/if}
        </header>
        <p class="muted">{(result?.test ?? result)?.reason ?? 'Training…'}</p>
        {#if result && (result.test ?? result).coverage < 1}
          {const { coverage, gates } = $derived(result.test ?? result)}
          {const causes = $derived(gates.map(gateSentence).join(' '))}
          <p class="gated" title={causes}>
            {coverage < 0.5 ? causes : `The gates trust ${percentText(coverage)} of the rows.`}
          </p>
        {/if}
        {#if result?.folds[0].backend}
          {const notes = $derived(networkSentences(result))}
          <small class="muted clipped" title={notes.join('\n')}>{notes[0]}</small>
        {/if}
        {#if curve.length > 1}
          <div class="curves">
            <Plot
              title="Training curves"
              options={(plots) => plots.curvesPlot(thinCurve(curve, MOST_DRAWN), titles)}
            />
          </div>
        {/if}
        <div class="gains">
          {#if result}
            {const { gains } = $derived(result.test ?? result)}
            {#if gains}
              <Plot
                title="Over the baseline, on {result.test ? 'test' : 'validation'}"
                options={(plots) => plots.gainsPlot(gains)}
              />
            {/if}
          {/if}
        </div>
      </article>
    {/each}
  </div>
{:else if training.isRunning}
  <p class="empty">Training…</p>
{:else}
  <div class="empty">
    <p>
      No model is trained on these settings yet.<br />Each is scored on rows that it never saw, beside a
      baseline.
    </p>
    <button class="primary" disabled={pipeline.failure !== undefined} onclick={() => runCommand('train')}>
      Train the models
    </button>
  </div>
{/if}

<style>
  .cards {
    display: grid;
    min-height: 100%;
    grid-template-columns: repeat(auto-fit, minmax(340px, 1fr));
  }
  article {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 10px 16px 6px;
    box-shadow:
      1px 0 var(--border),
      0 1px var(--border);
  }
  article > p {
    min-height: 2lh;
    margin-bottom: 2px;
  }
  small {
    flex: none;
    font-size: var(--size-small);
  }
  .gated {
    color: var(--warning);
  }
  .curves {
    display: grid;
    flex: 1;
    min-height: 130px;
  }
  .gains {
    height: 128px;
  }
</style>
