import type { Plugin } from 'vite';

const KERNEL = /\.as\.ts\?wasm$/;

// Kernels never allocate: they work on addresses in a memory that they are given, and that threads share.
const FLAGS = [
  '--outFile kernel.wasm -O3 --noAssert --runtime stub --enable simd,threads',
  '--importMemory --noExportMemory --sharedMemory --initialMemory 1 --maximumMemory 65536',
].flatMap((line) => line.split(' '));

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
      const { error, stderr } = await asc.main([file, ...FLAGS], {
        writeFile(_name, contents) {
          binary = Buffer.from(contents).toString('base64');
        },
      });
      if (error) this.error(stderr.toString());
      this.addWatchFile(file);
      return `export default '${binary}';`;
    },
  };
}
