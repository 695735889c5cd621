<script lang="ts">
  import CanvasFigure from './canvas-figure.svelte';
  import { drawScatter } from './draw-scatter';
  import Noted from './noted.svelte';
  import { scatter } from './requests';

  const result = scatter();
</script>

<Noted {result}>
  {#snippet plot(value)}
    <CanvasFigure
      title="Scatter matrix"
      hint="Each pair of columns, with their histograms on the diagonal. The rows are in the order of the columns."
      draw={(...canvas) => drawScatter(value, ...canvas)}
    />
  {/snippet}
</Noted>
