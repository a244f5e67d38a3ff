import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

const { resolve } = createRequire(import.meta.url);

/** A file may be under other terms than its package, and says so in a comment. */
function noticesIn(file: string): string[] {
  if (!/\.[cm]?js$/.test(file)) return [];
  const comments = [...readFileSync(file, 'utf8').matchAll(/^\/\*([^]*?)\*\//gm)];
  return comments
    .map(([, text]) => text.replace(/^[ *!]+/gm, '').trim())
    .filter((text) => /copyright (\(c\) )?\d{4}/i.test(text));
}

function section([folder, files]: [string, Set<string>]): string {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { name, version, license, author } = manifest;
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0) texts.push(standardText(name, license, author?.name ?? author));
  const notices = [...new Set([...files].flatMap(noticesIn))].sort();
  // That licence asks for its full text to go with the code.
  if (license !== 'Apache-2.0' && notices.some((notice) => notice.includes('Apache')))
    notices.push(readFileSync(resolve('typescript/LICENSE.txt'), 'utf8').trim());
  return [`## ${name} ${version} (${license})`, ...texts, ...notices].join('\n\n');
}

/** For a package that names its licence but holds no copy. Ours is the standard MIT text. */
function standardText(name: string, license: string, author: string): string {
  if (license !== 'MIT') throw new Error(`${name} is bundled, but has no text for ${license}`);
  return readFileSync('LICENSE', 'utf8')
    .replace(/^Copyright.*/m, `Copyright (c) ${author}`)
    .trim();
}

/**
 * Writes `licenses.md`, with the licence of every package that a build bundles. Vite's own option
 * misses what only a worker uses: give `collector()` to those builds. `others` names packages whose
 * code reaches the output by another way.
 */
export function licences(...others: string[]): Plugin & { collector(): Plugin } {
  const folders = new Map(
    others.map((name) => [dirname(resolve(`${name}/package.json`)), new Set<string>()]),
  );
  const collector = (): Plugin => ({
    name: 'licences',
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) {
        const file = id.replace('\0', '').replaceAll('\\', '/');
        const [folder] = PACKAGE_FOLDER.exec(file) ?? [];
        if (folder) folders.set(folder, (folders.get(folder) ?? new Set<string>()).add(file));
      }
    },
  });
  return {
    ...collector(),
    collector,
    generateBundle() {
      const sections = [...new Set([...folders].map(section))].sort();
      const source = ['# Licences of the packages and fonts bundled here', ...sections].join(
        '\n\n',
      );
      this.emitFile({ type: 'asset', fileName: 'licenses.md', source: `${source}\n` });
    },
  };
}
