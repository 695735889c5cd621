<script lang="ts">
  import { getSession } from '../state/session.svelte';

  const session = getSession();
</script>

<p class="empty">
  {session.pipeline.failureBefore(session.stage) ? 'Nothing to show yet: see the message above.' : 'Working…'}
</p>
