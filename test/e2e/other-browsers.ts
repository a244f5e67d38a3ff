import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/chromium.js';

/** The little that the smoke test asks of a browser. Playwright drives only its own builds of these. */
export interface Browser {
  visit(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** `HOST >>> INNER` reaches into a shadow root. */
  click(selector: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Undefined if it is not installed. */
export async function firefox(): Promise<Browser | undefined> {
  const executablePath = findProgram('firefox-esr', 'firefox');
  if (!executablePath) return undefined;
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (selector) => page.click(selector),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

/** WebKitGTK over WebDriver. It has no headless mode, so it gets a virtual screen. */
export async function webkit(): Promise<Browser | undefined> {
  if (!findProgram('WebKitWebDriver') || !findProgram('xvfb-run')) return undefined;
  const port = await freePort();
  const home = await mkdtemp(join(tmpdir(), 'shadewright-webkit-'));
  const env = { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, LANG: 'C.UTF-8' };
  const command = ['-a', '-s', '-screen 0 1280x900x24', 'WebKitWebDriver', `--port=${port}`];
  const driver = spawn('xvfb-run', command, { detached: true, stdio: 'ignore', env });
  const stop = async () => {
    process.kill(-driver.pid!);
    await rm(home, { recursive: true, force: true, maxRetries: 3 });
  };
  const call = async (path: string, body?: object, method = body ? 'POST' : 'GET') => {
    const init = { method, body: JSON.stringify(body) };
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, init);
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => call('/status')).toPass({ timeout: 30_000 });
    const session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
    return {
      visit: (url) => call(`${session}/url`, { url }),
      reload: () => call(`${session}/refresh`, {}),
      async click(selector) {
        const script = `const [host, inner] = arguments[0].split(' >>> ');
          const found = document.querySelector(host);
          return inner ? found.shadowRoot.querySelector(inner) : found`;
        const element = await call(`${session}/execute/sync`, { script, args: [selector] });
        await call(`${session}/element/${Object.values(element)[0]}/click`, {});
      },
      evaluate: (script) =>
        call(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
      close: () => call(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
