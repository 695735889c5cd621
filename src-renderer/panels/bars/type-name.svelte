<script lang="ts">
  import { barColour, barDashes, barTitle, type BarType } from '#shared/bar-types';

  let { type }: { type: BarType } = $props();
</script>

<span>
  <svg viewBox="0 0 16 4" aria-hidden="true">
    <path d="M0 2h16" style:stroke={barColour(type)} stroke-dasharray={barDashes(type)} />
  </svg>
  {barTitle(type)}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }
  svg {
    width: 16px;
    stroke-width: 3;
  }
</style>
