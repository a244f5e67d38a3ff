import { defineConfig } from 'vitest/config';

// Apart from the other tests, because installing the tarball needs the network.
export default defineConfig({
  test: { include: ['test/package/*.test.ts'], testTimeout: 120_000, hookTimeout: 300_000 },
});
