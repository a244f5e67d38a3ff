// A plain page on one origin, under a strict policy, with the element served from another.
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const HOSTILE_STYLES = `
  html { font-size: 40px }
  body { --text: lime; --board-height: 5px; letter-spacing: 9px; text-transform: uppercase }
  shadewright-puzzle, button, p, svg { color: red !important; font: italic 30px serif !important }`;

const LISTENER = `
  window.heard = [];
  for (const type of ['ready', 'move', 'solve', 'error'])
    document.addEventListener('shadewright-' + type, ({ target, detail }) =>
      heard.push({ type, id: target.id, ...detail }));`;

async function listening(listener: RequestListener): Promise<[Server, string]> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return [server, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`];
}

export async function serveHostPage() {
  const files = sirv('dist/web', {
    setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*'),
  });
  const [appServer, app] = await listening(files);
  let html = '';
  const [hostServer, address] = await listening(({ url }, response) => {
    const [type, text] = {
      '/': ['text/html; charset=utf-8', html],
      '/page.js': ['text/javascript', LISTENER],
      '/page.css': ['text/css', HOSTILE_STYLES],
    }[url!] ?? ['text/plain', ''];
    const policy = `default-src 'none'; script-src 'self' ${app}; style-src 'self'; img-src 'self'; require-trusted-types-for 'script'`;
    response.writeHead(200, { 'Content-Type': type, 'Content-Security-Policy': policy }).end(text);
  });
  return {
    app,
    /** Puts `body` on the page, and gives the page's address. */
    publish(body: string, script = true) {
      const tag = `<script type="module" src="${app}element/shadewright-puzzle.js?v=1"></script>`;
      html = `<!doctype html><html lang="en"><title>Blog</title><script src="page.js"></script>
          <link rel="stylesheet" href="page.css">${script ? tag : ''}<main><h1>Blog</h1>${body}</main>`;
      return address;
    },
    close() {
      for (const server of [appServer, hostServer]) server.close().closeAllConnections();
    },
  };
}
