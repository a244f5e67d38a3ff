import { defineConfig } from 'vite';

// Bundled because loading many small modules would take longer than solving a puzzle does.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: ['commander'] },
  build: {
    license: { fileName: 'licenses.md' },
    ssr: true,
    target: 'node20',
    outDir: 'dist',
    rolldownOptions: {
      input: {
        index: 'src/index.ts',
        print: 'src/print.ts',
        cli: 'src/cli/main.ts',
        worker: 'src/cli/worker.ts',
      },
      output: {
        // The compiler folds a `const` into hot loops, but must reload a `var`.
        topLevelVar: false,
        chunkFileNames: 'chunks/[name]-[hash].js',
        // Each group takes in what it imports, so that solving a link loads few files.
        codeSplitting: {
          groups: [
            { name: 'solver', test: /api\/solve\.ts|formats\/(sniff|rows)\.ts/, priority: 1 },
            { name: 'frame', test: /cli\/\w+\/solve\.ts/ },
          ],
        },
      },
    },
  },
});
