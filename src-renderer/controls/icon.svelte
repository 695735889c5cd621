<script lang="ts" module>
  const PATHS = {
    check: 'M3.5 8.5l3 3 6-7',
    close: 'M4.5 4.5l7 7M11.5 4.5l-7 7',
    command: 'M3 4.5L6.5 8 3 11.5M8.5 12H13',
    down: 'M8 3v10M4 9l4 4 4-4',
    download: 'M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10',
    file: 'M4 2h5l3 3v9H4zM9 2v3h3',
    folder: 'M2 4h4l1.5 1.5H14V13H2z',
    home: 'M2.5 8L8 3l5.5 5M4 7v6h8V7',
    image: 'M2.5 3h11v10h-11zM2.5 11l3.5-3.5 3 3 1.5-1.5 3 3M10.5 6h.01',
    lock: 'M4 7.5h8v6H4zM5.5 7.5V5a2.5 2.5 0 015 0v2.5',
    redo: 'M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9',
    save: 'M3 3h8l2 2v8H3zM5.5 3v3h4V3M5.5 13V9.5h5V13',
    undo: 'M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7',
    up: 'M8 13V3M4 7l4-4 4 4',
    warning: 'M8 2.5l6 11H2zM8 6.5v3M8 11.5h.01',
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 16 16" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 14px;
    height: 14px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.4;
  }
</style>
