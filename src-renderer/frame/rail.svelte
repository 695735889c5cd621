<script lang="ts">
  import type { StageName } from '#shared/job';
  import { compactText, countText } from '#shared/number-text';
  import IconButton from '../controls/icon-button.svelte';
  import Icon from '../controls/icon.svelte';
  import { PANELS } from '../panels/panels';
  import { activity } from '../state/activity.svelte';
  import { commandHint, runCommand } from '../state/commands';
  import { getSession } from '../state/session.svelte';

  type State = 'current' | 'running' | 'failed' | 'waiting' | 'idle';

  const STAGES = Object.keys(PANELS) as StageName[];
  const session = getSession();
  const { editor, pipeline, training } = session;

  function stateOf(stage: StageName): State {
    if (activity.isRunning(stage)) return 'running';
    if (pipeline.failure?.step === stage) return 'failed';
    if (stage === 'export') return session.exports.written.length > 0 ? 'current' : 'idle';
    if (stage === 'models') return training.isCurrent ? 'current' : 'idle';
    return pipeline.isCurrent(stage === 'explore' ? 'features' : stage) ? 'current' : 'waiting';
  }

  function onkeydown({ altKey, code }: KeyboardEvent): void {
    const stage = STAGES[Number(code.replace('Digit', '')) - 1];
    if (altKey && stage) session.stage = stage;
  }
</script>

<svelte:window {onkeydown} />

<nav aria-label="Stages">
  <header class="row">
    <IconButton icon="home" label="Close the study" onclick={() => runCommand('closeStudy')} />
    <strong class="clipped" title={editor.document.path ?? 'This study has no file yet'}>
      {editor.name}
    </strong>
    {#if editor.isDirty}<span class="muted" title="Unsaved changes">•</span>{/if}
  </header>
  {#each STAGES as stage, place (stage)}
    {const { title, counted, count } = $derived(PANELS[stage])}
    {const rows = $derived(count(session))}
    {const state = $derived(stateOf(stage))}
    <button
      class="stage"
      data-state={state}
      title="{rows ? `${countText(rows)} ${counted}, ` : ''}{state} (Alt+{place + 1})"
      aria-current={stage === session.stage}
      onclick={() => (session.stage = stage)}
    >
      <span class="state" role="img" aria-label={state}>
        {#if state === 'current'}<Icon name="check" />{:else if state === 'failed'}<Icon
            name="warning"
          />{/if}
      </span>
      <span class="grow">{title}</span>
      {#if rows !== undefined}<span class="count muted figures">{compactText(rows)}</span>{/if}
    </button>
  {/each}
  <span class="grow"></span>
  <button class="quiet" title={commandHint('copyCommand')} onclick={() => runCommand('copyCommand')}>
    <Icon name="command" />Copy as command
  </button>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding-bottom: 6px;
    background: var(--panel);
  }
  header {
    height: 37px;
    margin-bottom: 4px;
    padding: 0 8px;
    border-bottom: 1px solid var(--border);
  }
  button {
    margin: 0 6px;
  }
  .stage,
  .stage:hover:enabled {
    height: 30px;
    gap: 8px;
    padding: 0 8px;
    border: 0;
    text-align: left;
  }
  .stage {
    background: none;
  }
  .stage[aria-current='true']:enabled {
    background: var(--selected);
    font-weight: 600;
  }
  .count {
    font-weight: 400;
  }
  [data-state='waiting'] .count,
  [data-state='failed'] .count {
    opacity: 0.5;
  }
  .state {
    display: grid;
    width: 14px;
    place-content: center;
  }
  [data-state='current'] .state {
    color: var(--up);
  }
  [data-state='failed'] .state {
    color: var(--down);
  }
  :is([data-state='running'], [data-state='waiting'], [data-state='idle']) .state::before {
    content: '';
    width: 7px;
    height: 7px;
    border: 1.5px solid var(--border-strong);
    border-radius: 50%;
  }
  [data-state='running'] .state::before {
    border-color: var(--accent) var(--accent) transparent;
    animation: turn 0.8s steps(8) infinite;
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
