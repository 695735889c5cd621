import { defineConfig } from 'vite';
import manifest from '../../package.json' with { type: 'json' };
import { assemblyScript } from '../../scripts/assemblyscript-plugin.js';

export default defineConfig({
  plugins: [assemblyScript()],
  define: { BUILD_ID: JSON.stringify('bench') },
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: 'test/bench/bench.ts',
    outDir: 'out/bench',
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' },
    },
  },
});
