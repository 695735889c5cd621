<script lang="ts">
  import type { Question } from '../state/dialogs.svelte';
  import Modal from './modal.svelte';

  let { question, finish }: { question: Question; finish(answer?: string): void } = $props();
</script>

<Modal title={question.title} oncancel={() => finish()}>
  <p>{question.text}</p>
  <div class="row">
    <button onclick={() => finish()}>Cancel</button>
    {#each question.answers as answer (answer)}
      <button class={{ primary: answer === question.answers.at(-1) }} onclick={() => finish(answer)}>
        {answer}
      </button>
    {/each}
  </div>
</Modal>

<style>
  p {
    width: 380px;
  }
  div {
    justify-content: end;
  }
  button {
    height: 28px;
  }
</style>
