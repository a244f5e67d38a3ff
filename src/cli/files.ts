import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { messageOf, ShadewrightError } from '../board/errors.js';

/** A path inside the installed package, such as `dist/cli/worker.cjs`. */
export function packagePath(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('shadewright/package.json')), path);
}

/** Such as "cannot read a.txt: no such file or directory". */
export function fileError(verb: string, path: string, error: unknown): ShadewrightError {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
  return new ShadewrightError('bad-input', `cannot ${verb} ${path}: ${cause}`);
}

/** Refuses a path that is plainly unwritable, so that no long work is spent on it. */
export function assertWritable(path: string): void {
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Writes the whole file or, on failure, leaves what was there. */
export function writeFileAtomic(path: string, data: string | Uint8Array): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a named pipe must be written to, not replaced.
    if (existing && !existing.isFile()) writeFileSync(path, data);
    else replace(existing ? realpathSync(path) : path, data, existing?.mode);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

function replace(path: string, data: string | Uint8Array, mode?: number): void {
  // Renaming would replace a read-only file; appending nothing fails on one.
  if (mode !== undefined) writeFileSync(path, '', { flag: 'a' });
  const draft = join(dirname(path), `.shadewright-${process.pid}.tmp`);
  try {
    writeFileSync(draft, data);
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
