import type { Markup } from './html';

export const STYLE: Markup = {
  markup: `<style>
:root {
  color-scheme: light dark;
  --background: #ffffff; --panel: #f6f7f9; --border: #dce0e7; --text: #1a2130; --muted: #5c6678;
  --accent: #1f63d6; --up: #0a8568; --down: #d13a47; --warning: #96600a;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --background: #0f1218; --panel: #151922; --border: #262d3a; --text: #dde2eb; --muted: #8f9bb0;
    --accent: #5b9dff; --up: #2fbf9b; --down: #f2656f; --warning: #e5ad4f;
  }
}
body {
  max-width: 952px; margin: 0 auto; padding: 32px 24px; background: var(--background); color: var(--text);
  font: 14px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 24px; }
h2 { margin: 36px 0 12px; font-size: 17px; }
h2 .muted { font-size: 14px; font-weight: normal; }
h3 { margin: 20px 0 4px; font-size: 14px; }
ol { margin: 0; padding-left: 20px; }
p { margin: 2px 0; }
.muted, dd { color: var(--muted); }
.simulated { margin-top: 12px; padding: 8px 12px; border: 1px solid; color: var(--warning); }
.verdicts { margin: 0; padding: 0; list-style: none; }
.verdicts li { margin-bottom: 8px; padding: 10px 14px; border-left: 4px solid var(--muted); background: var(--panel); }
.verdicts strong { font-size: 17px; }
.verdicts .edge { border-color: var(--up); }
.warnings { margin: 0; padding-left: 20px; }
.warnings ::marker { color: var(--warning); }
.columns { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(400px, 100%), 1fr)); gap: 24px 32px; align-items: start; margin-bottom: 24px; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 4px 0 4px 16px; border-bottom: 1px solid var(--border); font-weight: normal; text-align: right; white-space: nowrap; }
th:first-child { padding-left: 0; text-align: left; white-space: normal; }
thead th, figcaption, dt { font-weight: 600; }
abbr { text-decoration-color: var(--muted); text-underline-offset: 3px; }
figure { margin: 0; break-inside: avoid; }
figcaption { padding: 4px 0; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 4px 20px; }
dd { margin: 0; }
pre { padding: 14px; background: var(--panel); font-size: 12px; white-space: pre-wrap; }
</style>`,
};
