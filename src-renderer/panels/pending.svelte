<script lang="ts">
  import { getSession } from '../state/session.svelte';

  const session = getSession();
  const { pipeline } = $derived(session.stage === 'data' ? session.shown : session);
</script>

<p class="empty">
  {pipeline.failureBefore(session.stage) ? 'Nothing to show yet: see the message above.' : 'Working…'}
</p>
