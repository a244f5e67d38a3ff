import { preview } from 'vite';

/** Serves dist/web on a free port, under a base path, as a static host would. */
export async function servePreview(): Promise<{ url: string; close: () => Promise<void> }> {
  const server = await preview({
    configFile: false,
    base: '/some/base/',
    appType: 'mpa',
    build: { outDir: 'dist/web' },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] ?? '', close: () => server.close() };
}
