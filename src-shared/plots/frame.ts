import type { PlotOptions } from '@observablehq/plot';

/** What every plot shares. A caller may add its own `width` and `height`. */
export function frame(description: string): PlotOptions {
  return {
    ariaLabel: description,
    style: { fontFamily: 'inherit', fontSize: '11px', background: 'none', overflow: 'visible' },
    marginTop: 24,
    marginBottom: 38,
    marginLeft: 52,
  };
}
