import { defineConfig } from 'vite';

// Bundled because loading many small modules would take longer than solving a puzzle does.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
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
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
