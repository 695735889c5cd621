<script lang="ts">
  import { getSession } from '../state/session.svelte';
  import { nearestStop } from './slider-stops';

  interface Props {
    label: string;
    stops: number[];
    value: number;
    onchange(value: number): void;
  }
  let { label, stops, value, onchange }: Props = $props();

  const { editor } = getSession();
  const position = $derived(nearestStop(stops, value));

  function slide(to: number): void {
    onchange(stops[to]);
    editor.isMidGesture = true;
  }

  const release = (): boolean => (editor.isMidGesture = false);
</script>

<input
  type="range"
  aria-label={label}
  aria-valuetext={String(value)}
  max={stops.length - 1}
  value={position}
  style:--filled="{(100 * position) / (stops.length - 1)}%"
  oninput={({ currentTarget }) => slide(currentTarget.valueAsNumber)}
  onchange={release}
  onpointerup={release}
/>

<style>
  input {
    width: 100%;
    height: 16px;
    padding: 0;
    border: 0;
    background: linear-gradient(to right, var(--accent) var(--filled), var(--border-strong) 0) center / 100%
      2px no-repeat;
    cursor: pointer;
    appearance: none;
    outline: none;
  }
  input::-webkit-slider-thumb {
    width: 12px;
    height: 12px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
  input:focus-visible::-webkit-slider-thumb {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
