import type { JSX } from 'preact';
import type { Genre } from '../../genres/genre.js';
import { sketch } from '../../genres/sketch.js';
import { BoardPicture } from '../board/picture.js';
import { sentences, t } from '../shell/phrases.js';
import { breachText, Fault } from '../surface/feedback-marks.js';
import { Icon } from '../ui/icons.js';
import { say } from './messages.js';

/** A solved example, then each rule beside boards that keep it and break it. */
export function Rules({ genre }: { genre: Genre }): JSX.Element {
  const { puzzle, marks } = sketch(genre.id, genre.figures.solved);
  return (
    <>
      <div class="rule opening">
        <hgroup class="stack">
          <h1>{t(genre.wording.name)}</h1>
          <p class="muted">{sentences(!genre.marksWhite && say.dots, say.cellNames)}</p>
        </hgroup>
        <div class="figures">
          <figure>
            <BoardPicture puzzle={puzzle} />
            <figcaption>{t(say.aPuzzle)}</figcaption>
          </figure>
          <figure>
            <BoardPicture puzzle={puzzle} marks={marks} />
            <figcaption>{t(say.answer)}</figcaption>
          </figure>
        </div>
      </div>
      <section>
        <h2>{t(say.rules)}</h2>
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
        {t(breach ? breachText(puzzle, breach) : say.allowed)}
      </figcaption>
    </figure>
  );
}
