import { chmod } from 'node:fs/promises';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { assemblyScript } from './scripts/assemblyscript-plugin.js';
import { BUILD_INPUTS, sourceHash } from './scripts/source-hash.js';

// The targets are those of the oldest runtime that the window is tested on, so the tested code is the shipped code.
const NODE = 'node18';
const CHROMIUM = 'chrome114';
const COMMON_JS = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
} as const;

export default defineConfig({
  main: {
    // A linked `tickwright` must still run after the next build.
    plugins: [assemblyScript(), { name: 'executable', writeBundle: () => chmod('out/main/cli.cjs', 0o755) }],
    define: { BUILD_ID: JSON.stringify(sourceHash(BUILD_INPUTS)) },
    build: {
      target: NODE,
      rolldownOptions: {
        input: {
          cli: 'src-main/hosts/cli/main.ts',
          desktop: 'src-main/hosts/desktop/main.ts',
          'desktop-engine': 'src-main/hosts/desktop/engine-entry.ts',
          worker: 'src-main/engine/worker.ts',
          network: 'src-main/engine/network.ts',
        },
        output: COMMON_JS,
        // Compiling the kernels is expected to be most of the build.
        checks: { bundlerTimings: false },
      },
    },
  },
  preload: {
    build: {
      target: NODE,
      rolldownOptions: { input: { preload: 'src-main/hosts/desktop/preload.ts' }, output: COMMON_JS },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [
      svelte(),
      {
        name: 'inline-styles-in-development',
        apply: 'serve',
        // Hot reloading injects style elements, which the page's policy forbids.
        transformIndexHtml: (html) => html.replace("style-src 'self'", "$& 'unsafe-inline'"),
      },
    ],
    build: {
      target: CHROMIUM,
      minify: true,
      // The page loads from disk or loopback.
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { input: 'src-renderer/index.html' },
    },
  },
});
