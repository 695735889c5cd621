<script lang="ts">
  import { InputError } from '#shared/input-error';
  import Icon from '../controls/icon.svelte';
  import { PANELS } from '../panels/panels';
  import { Cancelled } from '../state/activity.svelte';
  import { runCommand } from '../state/commands';
  import { type Step, stepOfSetting } from '../state/steps';
  import { getSession } from '../state/session.svelte';
  import { withoutFlags } from '../state/without-flags';

  const session = getSession();
  const failure = $derived(session.pipeline.failureBefore(session.stage));
  const cause = $derived(failure && (stepOfSetting(failure.error.setting ?? '') ?? failure.step));
  const isBeside = $derived(session.errorsBesideSettings > 0);

  function goTo(step: Step): void {
    session.stage = step;
    if (step === 'data') session.shown.chosen = failure?.error.setting?.split('.')[1];
  }

  function retry(): void {
    const wasTraining = failure?.step === 'models';
    session.pipeline.retry();
    if (wasTraining) runCommand('train');
  }
</script>

<!-- The Data stage asks its questions in its own view. -->
{#if failure && cause && session.stage !== 'data'}
  <div
    role={isBeside ? 'status' : 'alert'}
    class={['row', { cancelled: failure.error instanceof Cancelled }]}
  >
    <Icon name="warning" />
    <span class="grow">
      <strong>{PANELS[failure.step].title}:</strong>
      {isBeside ? 'out of date until the marked setting is mended.' : withoutFlags(failure.error.message)}
    </span>
    {#if cause !== session.stage}
      <button onclick={() => goTo(cause)}>Go to {PANELS[cause].title}</button>
    {/if}
    {#if failure.error instanceof InputError && session.editor.canUndo}
      <button onclick={() => runCommand('undo')}>Undo the last edit</button>
    {/if}
    {#if !isBeside || !session.editor.canUndo}<button onclick={retry}> Try again </button>{/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    z-index: 4;
    top: 48px;
    left: 50%;
    width: max-content;
    max-width: min(720px, calc(100% - 48px));
    gap: 8px;
    padding: 6px 6px 6px 12px;
    transform: translateX(-50%);
    border: 1px solid var(--down);
    border-radius: 6px;
    background: var(--panel);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
  .cancelled {
    border-color: var(--warning);
  }
</style>
