<script lang="ts">
  import Choices from '../../controls/choices.svelte';
  import { getSession } from '../../state/session.svelte';

  const { exports } = getSession();
</script>

<section class="stack">
  <h3>Table format</h3>
  <Choices
    label="Table format"
    options={[
      { value: 'parquet', title: 'Parquet' },
      { value: 'csv', title: 'CSV' },
    ]}
    value={exports.format}
    onchange={(format) => (exports.format = format)}
  />
  <p class="muted">Times are in UTC, and numbers keep their full precision.</p>
</section>
<section class="stack">
  <h3>Last stage</h3>
  <Choices
    label="Last stage"
    options={[
      { value: 'bars', title: 'Bars' },
      { value: 'labels', title: 'Labels' },
      { value: 'dataset', title: 'Data set' },
      { value: 'models', title: 'Models' },
    ]}
    value={exports.until ?? 'models'}
    onchange={(until) => (exports.until = until === 'models' ? undefined : until)}
  />
  <p class="muted">The locked test part is never scored by an export.</p>
</section>
