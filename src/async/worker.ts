import { listen } from '#host/listen.js';
import { LANGUAGES, type Phrase } from '../board/language.js';
import * as library from '../index.js';
import type { Call, Reply } from './protocol.js';

type Functions = Record<string, (...args: unknown[]) => unknown>;

let iterator: Iterator<unknown> | undefined;

const post: (reply: Reply) => void = listen((call: Call) => {
  perform(call).then(
    (value) => post({ kind: 'result', value }),
    (error: unknown) => post(replyTo(error)),
  );
});

async function perform({ name, args, options, callbacks }: Call): Promise<unknown> {
  if (name === 'next') return iterator?.next();
  const entry = name in library ? library : await import('../print.js');
  const relays = callbacks.map((name) => [
    name,
    (...args: unknown[]) => post({ kind: 'callback', name, args }),
  ]);
  const run = (entry as unknown as Functions)[name];
  const value = run(...args, { ...options, ...Object.fromEntries(relays) });
  if (name !== 'generateMany') return value;
  iterator = value as Iterator<unknown>;
}

function replyTo(error: unknown): Reply {
  if (!(error instanceof library.ShadewrightError)) return { kind: 'fault', error };
  // Only the words: a message's values may be whatever the caller passed.
  const phrase = Object.fromEntries(LANGUAGES.map((lang) => [lang, error.phrase[lang]])) as Phrase;
  return { kind: 'refusal', code: error.code, phrase };
}
