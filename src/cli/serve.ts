import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Readable } from 'node:stream';
import sirv from 'sirv';
import { refuse } from '../board/errors.js';
import { fileError, packagePath } from './files.js';
import { warn } from './output.js';

const LOOPBACK = '127.0.0.1';
/** Always the same, because a browser keeps saved games by port. */
const USUAL_PORT = 7423;
/** Room for the largest puzzle's link. */
const MAX_HEADER_BYTES = 2 ** 18;

/** Looks at the folder afresh for each request. A rebuild may take a file away at any moment. */
function filesIn(folder: string): RequestListener {
  const serve = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    // A page on another origin may load the element from here, as a module script.
    if (request.url?.startsWith('/element/'))
      response.setHeader('Access-Control-Allow-Origin', '*');
    response.on('pipe', (file: Readable) => file.on('error', () => response.destroy()));
    try {
      serve(request, response);
    } catch {
      response.destroy();
    }
  };
}

/** Serves the built web app on loopback, and returns its address. */
export async function serveApp(port?: number): Promise<string> {
  const folder = packagePath('dist/web');
  if (!existsSync(folder)) refuse('the web app is not built; run npm run build');
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, filesIn(folder));
  const listen = (at: number): Promise<unknown> => once(server.listen(at, LOOPBACK), 'listening');
  try {
    await listen(port ?? USUAL_PORT);
  } catch (error) {
    if (port !== undefined) throw fileError('listen on', `port ${port}`, error);
    warn(`port ${USUAL_PORT} is taken, so games saved there will not show on this one`);
    await listen(0);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
