import { transferHandlers, type TransferHandler } from 'comlink';
import { ShadewrightError } from '../../board/errors.js';

type Refusal = Pick<ShadewrightError, 'code' | 'phrase'>;

const plain = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, object>;

// Comlink keeps only the English message of what a worker throws. A refusal keeps its code and phrase.
transferHandlers.set('throw', {
  canHandle: plain.canHandle,
  serialize(thrown: { value: unknown }) {
    if (!(thrown.value instanceof ShadewrightError)) return plain.serialize(thrown);
    return [{ code: thrown.value.code, phrase: thrown.value.phrase }, []];
  },
  deserialize(sent: Refusal | object) {
    if ('phrase' in sent) throw new ShadewrightError(sent.code, sent.phrase);
    return plain.deserialize(sent);
  },
});
