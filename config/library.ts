import { defineConfig } from 'vite';

// Bundled because loading many small modules would take longer than solving a puzzle does.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { index: 'src/index.ts', print: 'src/print.ts' },
      // V8 folds a `const` into hot loops, but must reload a `var`.
      output: { chunkFileNames: 'chunks/[name]-[hash].js', topLevelVar: false },
    },
  },
});
