import type { JSX } from 'preact';
import type { Genre } from '../../genres/genre.js';
import { sketch } from '../../genres/sketch.js';
import { BoardPicture } from '../board/picture.js';
import { t } from '../shell/phrases.js';
import { breachText, Fault } from '../surface/feedback-marks.js';
import { Icon } from '../ui/icons.js';

const SAY = {
  rules: { en: 'Rules', ja: 'ルール' },
  puzzle: { en: 'A puzzle', ja: '問題' },
  answer: { en: 'Its one answer', ja: '答え' },
  allowed: { en: 'Allowed', ja: '正しい例' },
  legend: {
    en: 'A dot marks a cell known to be white. Hints name a cell by row and column: r2c3 is row 2, column 3.',
    ja: '点は白マスだとわかったマスの印です。ヒントの「r2c3」は、2行目・3列目のマスを指します。',
  },
};

/** A solved example, then each rule beside boards that keep it and break it. */
export function Rules({ genre }: { genre: Genre }): JSX.Element {
  const { puzzle, marks } = sketch(genre.id, genre.figures.solved);
  return (
    <>
      <div class="rule opening">
        <hgroup class="stack">
          <h1>{t(genre.wording.name)}</h1>
          <p class="muted">{t(SAY.legend)}</p>
        </hgroup>
        <div class="figures">
          <figure>
            <BoardPicture puzzle={puzzle} />
            <figcaption>{t(SAY.puzzle)}</figcaption>
          </figure>
          <figure>
            <BoardPicture puzzle={puzzle} marks={marks} />
            <figcaption>{t(SAY.answer)}</figcaption>
          </figure>
        </div>
      </div>
      <section>
        <h2>{t(SAY.rules)}</h2>
        {genre.wording.rules.map((rule, index) => (
          <div key={rule.en} class="rule">
            <p>{t(rule)}</p>
            <div class="figures">
              {genre.figures.rules[index].map((text) => (
                <Judged key={text} genre={genre} text={text} />
              ))}
            </div>
          </div>
        ))}
      </section>
    </>
  );
}

/** The checker writes the caption, so a picture cannot disagree with the rules. */
function Judged({ genre, text }: { genre: Genre; text: string }): JSX.Element {
  const { puzzle, marks } = sketch(genre.id, text);
  const [breach] = genre.checker(puzzle, marks);
  return (
    <figure style={{ '--columns': puzzle.width }}>
      <BoardPicture puzzle={puzzle} marks={marks}>
        {breach && <Fault size={puzzle} cells={breach.cells} />}
      </BoardPicture>
      <figcaption class={breach ? 'bad' : 'good'}>
        <Icon name={breach ? 'close' : 'check'} />
        {t(breach ? breachText(puzzle, breach) : SAY.allowed)}
      </figcaption>
    </figure>
  );
}
