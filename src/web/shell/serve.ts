import { expose } from 'comlink';
import type { Language } from '../../board/language.js';
import '../../genres/all.js';
import './error-transfer.js';
import { OFFERED } from './languages.js';

/** What `Background` asks of every worker before a job. */
export interface Preparation {
  prepare(language: Language): Promise<void>;
}

const preparation: Preparation = {
  async prepare(language) {
    await OFFERED[language].load?.();
  },
};

/** Makes this worker answer a `Background`. The phrases that it posts arrive in the page's language. */
export function serve(api: object): void {
  expose({ ...api, ...preparation });
}
