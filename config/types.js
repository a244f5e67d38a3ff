import { dts } from 'rollup-plugin-dts';

// Keeps only the declarations that the two entry points reach.
export default {
  input: { index: 'build/types/index.d.ts', print: 'build/types/print.d.ts' },
  output: { dir: 'dist', chunkFileNames: 'chunks/[name].d.ts' },
  plugins: [dts()],
};
