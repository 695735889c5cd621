import type { Plugin } from 'vite';

const KERNEL = /\.as\.ts\?wasm$/;

/** Compiles `import base64 from './name.as.ts?wasm'` to the kernel's WebAssembly. */
export function assemblyScript(): Plugin {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    async load(id) {
      if (!KERNEL.test(id)) return null;
      const { default: asc } = await import('assemblyscript/asc');
      const file = id.replace('?wasm', '');
      let binary = '';
      const { error, stderr } = await asc.main(
        [
          file,
          '--outFile',
          'kernel.wasm',
          '-O3',
          '--noAssert',
          '--runtime',
          'stub',
          '--enable',
          'simd,threads',
        ],
        {
          writeFile(_name, contents) {
            binary = Buffer.from(contents).toString('base64');
          },
        },
      );
      if (error) this.error(stderr.toString());
      this.addWatchFile(file);
      return `export default '${binary}';`;
    },
  };
}
