import type { Language } from '../../board/language.js';
import type { Observation } from '../../study/study.js';
import { runTrial, type Job } from '../../study/trial.js';
import { loadLanguage } from '../language.js';

/** A phrase leaves its thread in the languages loaded there: English, and `lang`. */
export async function studyTask(job: Job & { lang?: Language }): Promise<Observation | undefined> {
  await loadLanguage(job.lang);
  return runTrial(job);
}
