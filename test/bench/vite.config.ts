import { defineConfig } from 'vite';
import { dependencies } from '../../package.json';
import { assemblyScript } from '../../scripts/assemblyscript-plugin.js';

export default defineConfig({
  plugins: [assemblyScript()],
  define: { BUILD_ID: JSON.stringify('bench') },
  ssr: { noExternal: true, external: Object.keys(dependencies) },
  build: {
    ssr: 'test/bench/bench.ts',
    outDir: 'out/bench',
    rolldownOptions: {
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' },
    },
  },
});
