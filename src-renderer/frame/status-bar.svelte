<script lang="ts">
  import { ATTRIBUTION_URL } from '#shared/desktop';
  import { durationText, MILLISECOND, SECOND } from '#shared/time';
  import ProgressBar from '../controls/progress-bar.svelte';
  import { activity } from '../state/activity.svelte';
  import { commandHint, runCommand } from '../state/commands';

  const task = $derived(activity.tasks.at(0));
  const { lastStep } = $derived(activity);
</script>

<footer class="row figures">
  {#if task}
    <div class="task row" role="status" aria-label="Running">
      <ProgressBar label="Progress" fraction={task.progress?.fraction} />
      <button title={commandHint('cancel')} onclick={() => runCommand('cancel')}>Cancel</button>
      <span class="clipped">{task.progress?.doing ?? `${task.title}…`}</span>
      {#if task.secondsLeft !== undefined}
        <span class="muted">{durationText(Math.max(1, Math.ceil(task.secondsLeft)) * SECOND)} left</span>
      {/if}
    </div>
  {/if}
  <span class="grow"></span>
  {#if lastStep}
    <span title="How long the last step took">
      {lastStep.title}: {durationText(Math.ceil(lastStep.milliseconds) * MILLISECOND)}
    </span>
  {/if}
  <a class="muted" href={ATTRIBUTION_URL} target="_blank" rel="noreferrer">
    TradingView Lightweight Charts™ © 2025 TradingView, Inc.
  </a>
</footer>

<style>
  footer {
    height: 26px;
    gap: 16px;
    padding: 0 12px;
    border-top: 1px solid var(--border);
    background: var(--panel);
    font-size: var(--size-small);
    white-space: nowrap;
  }
  .task {
    min-width: 0;
    gap: 10px;
    /* Quick steps end before this shows, so the bar does not flicker as a slider moves. */
    animation: appear 0.1s 0.2s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  button {
    height: 19px;
  }
  a:not(:hover) {
    text-decoration: none;
  }
</style>
