import {
  mergedPractice,
  practiceSchema,
  UNPRACTISED,
  type Practice,
} from '../../train/practice.js';
import { RecordStore } from '../shell/storage/record-store.js';

/** A record for each technique that has been practised. */
export const practice = new RecordStore<Practice>({
  name: 'practice',
  schema: practiceSchema,
  merge: mergedPractice,
});

export const practiceKey = (genre: string, technique: string): string => `${genre}/${technique}`;

export async function recordPractice(
  genre: string,
  technique: string,
  news: (known: Practice) => Partial<Practice>,
): Promise<void> {
  await practice.update(practiceKey(genre, technique), (known = UNPRACTISED) =>
    mergedPractice(known, news(known)),
  );
}
