import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { messageOf } from '../../board/errors.js';
import type { Phrase } from '../../board/language.js';
import type { Lesson } from '../../explain/types.js';
import { GENRES } from '../../genres/all.js';
import { BoardPicture } from '../board/picture.js';
import { notify } from '../shell/notices.js';
import { currentPuzzle } from '../shell/opening.js';
import { t } from '../shell/phrases.js';
import { route } from '../shell/route.js';
import { startTrainer } from './start-trainer.js';
import './learn.css';
import { LessonPage } from './lesson.js';
import { Rules } from './rules.js';

const SAY = {
  genres: { en: 'Genres', ja: '種類' },
  techniques: { en: 'Techniques', ja: '手筋' },
  invitation: {
    en: 'Simplest first. Each is a small position to try.',
    ja: 'やさしい順に並んでいます。どれも小さな盤面で試せます。',
  },
  failed: (cause: string): Phrase => ({
    en: `The lessons could not be loaded: ${cause}.`,
    ja: `解説を読み込めませんでした: ${cause}`,
  }),
};

const solver = startTrainer();
const loaded = signal<Readonly<Record<string, readonly Lesson[] | undefined>>>({});

async function load(genre: string): Promise<void> {
  try {
    const lessons = loaded.value[genre] ?? (await solver.run((api) => api.lessonsOf(genre)));
    loaded.value = { ...loaded.value, [genre]: lessons };
  } catch (error) {
    notify(SAY.failed(messageOf(error)), 'problem');
  }
}

/** `#learn/GENRE` shows its rules and techniques, and `#learn/GENRE/TECHNIQUE` one lesson. */
export default function LearnScreen(): JSX.Element | null {
  const [, named = currentPuzzle.value?.genre, technique] = route.value;
  const genre = GENRES.find(({ id }) => id === named) ?? GENRES[0];
  useEffect(() => void load(genre.id), [genre]);
  useEffect(() => void scrollTo(0, 0), [genre, technique]);
  const lessons = loaded.value[genre.id];
  if (technique && !lessons) return null;
  const lesson = lessons?.find((other) => other.technique === technique);
  if (lessons && lesson)
    return <LessonPage key={lesson} genre={genre} lesson={lesson} lessons={lessons} />;
  return (
    <div class="page learn stack">
      <nav class="row" aria-label={t(SAY.genres)}>
        {GENRES.map(({ id, wording }) => (
          <a
            key={id}
            class={`button${id === genre.id ? ' primary' : ''}`}
            href={`#learn/${id}`}
            aria-current={id === genre.id}
          >
            {t(wording.name)}
          </a>
        ))}
      </nav>
      <Rules genre={genre} />
      <section class="stack">
        <hgroup>
          <h2>{t(SAY.techniques)}</h2>
          <p class="muted">{t(SAY.invitation)}</p>
        </hgroup>
        <ol class="techniques">
          {lessons?.map(({ technique: id, name, puzzle, marks }) => (
            <li key={id}>
              <a class="card" href={`#learn/${genre.id}/${id}`}>
                <BoardPicture puzzle={puzzle} marks={marks} />
                {t(name)}
              </a>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
