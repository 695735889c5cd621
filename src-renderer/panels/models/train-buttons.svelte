<script lang="ts">
  import { countText } from '#shared/number-text';
  import Icon from '../../controls/icon.svelte';
  import { attempt } from '../../state/attempt';
  import { commandHint, runCommand } from '../../state/commands';
  import { dialogs } from '../../state/dialogs.svelte';
  import { getSession } from '../../state/session.svelte';

  const { training, editor } = getSession();
  const { scores } = $derived(training);
  const isLocked = $derived(
    training.isCurrent &&
      scores?.parts.some(({ role }) => role === 'test') &&
      !Object.values(scores.models)[0].test,
  );

  async function scoreTest(): Promise<void> {
    const answer = await dialogs.ask({
      title: 'Score the locked test part?',
      text: `Its score is honest only once: whatever you change after seeing it is fitted to it. Every look is recorded. Looks at these files so far: ${countText(scores?.testLooks ?? 0)}.`,
      answers: ['Score it'],
    });
    if (answer) await training.train(editor.document, true);
  }
</script>

<div class="row">
  <button
    class="primary grow"
    title={commandHint('train')}
    disabled={training.isRunning}
    onclick={() => runCommand('train')}
  >
    Train
  </button>
  <button disabled={!isLocked || training.isRunning} onclick={() => attempt(scoreTest)}>
    <Icon name="lock" />Score the test part…
  </button>
</div>

<style>
  button {
    height: 28px;
  }
  .primary {
    flex: 1;
  }
</style>
