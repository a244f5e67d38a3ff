import type { JSX } from 'preact';
import type { Breach } from '../../board/checker.js';
import type { Size } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import type { Puzzle } from '../../board/puzzle.js';
import { cellBox } from '../../draw/board.js';
import { genreById } from '../../genres/index.js';
import type { LiveFeedback } from '../../play/feedback.js';
import type { Game } from '../../play/game.js';
import { Rows } from '../board/layers.js';
import { Badge, Outline, Tint, type Tone } from '../board/overlays.js';
import { t } from '../shell/phrases.js';

const SAY = {
  settled: { en: 'finished', ja: '完了' },
  first: { en: 'first move of the trial', ja: '仮置きの最初の手' },
  trial: (depth: number): Phrase => ({ en: `trial ${depth}`, ja: `仮置き${depth}` }),
  block: (size: number): Phrase => ({ en: `block of ${size}`, ja: `${size}マスのかたまり` }),
};

export function breachText(puzzle: Puzzle, { rule }: Breach): Phrase {
  return genreById(puzzle.genre).wording.breaches[rule];
}

export function clueTones({ settled, ticked, breaches }: LiveFeedback): Map<number, Tone> {
  const tones = new Map<number, Tone>();
  for (const cell of settled) tones.set(cell, 'muted');
  for (const cell of ticked) tones.set(cell, 'good');
  for (const { cells } of breaches) for (const cell of cells) tones.set(cell, 'bad');
  return tones;
}

/** All that `FeedbackMarks` and the trial colours show, in words. */
export function cellNotes(
  { puzzle, depths, marks, trials }: Game,
  feedback: LiveFeedback,
): Map<number, string> {
  const notes = new Map<number, string>();
  const add = (cell: number, note: Phrase): void => {
    notes.set(cell, notes.has(cell) ? `${notes.get(cell)}, ${t(note)}` : t(note));
  };
  depths.forEach((depth, cell) => depth && marks[cell] && add(cell, SAY.trial(depth)));
  for (const cell of trials) if (cell !== undefined) add(cell, SAY.first);
  for (const cell of feedback.settled) add(cell, SAY.settled);
  for (const { cell, count } of feedback.tallies) add(cell, SAY.block(count));
  for (const breach of feedback.breaches) {
    for (const cell of breach.cells) add(cell, breachText(puzzle, breach));
  }
  return notes;
}

/** Cells in error: red, and for eyes that do not see red, dashed and flagged. */
export function Fault({
  size,
  cells,
  flagged = true,
}: {
  size: Size;
  cells: readonly number[];
  flagged?: boolean;
}): JSX.Element {
  return (
    <>
      <Tint size={size} cells={cells} tone="bad" opacity={0.16} />
      <Outline size={size} cells={cells} tone="bad" dashed />
      {flagged && cells.length > 0 && <Badge size={size} cell={cells[0]} tone="bad" text="!" />}
    </>
  );
}

export function FeedbackMarks({
  game,
  feedback,
}: {
  game: Game;
  feedback: LiveFeedback;
}): JSX.Element {
  const size = game.puzzle;
  const broken = [...new Set(feedback.breaches.flatMap(({ cells }) => cells))];
  const tallies = new Map(feedback.tallies.map(({ cell, count }) => [cell, count]));
  const badges = new Map<number, { tone: Tone; text: string }>();
  for (const cell of feedback.ticked) badges.set(cell, { tone: 'good', text: '✓' });
  for (const { cells } of feedback.breaches) badges.set(cells[0], { tone: 'bad', text: '!' });
  game.trials.forEach((cell, level) => {
    if (cell !== undefined) badges.set(cell, { tone: 'accent', text: `${level + 1}` });
  });
  const signs = (cell: number): JSX.Element => {
    const { x, y } = cellBox(size, cell);
    const badge = badges.get(cell);
    return (
      <g key={cell}>
        {tallies.has(cell) && (
          <text class="tally" x={x + 7} y={y + 17}>
            {tallies.get(cell)}
          </text>
        )}
        {badge && <Badge size={size} cell={cell} {...badge} />}
      </g>
    );
  };
  return (
    <>
      <Fault size={size} cells={broken} flagged={false} />
      <Rows
        puzzle={size}
        state={(cell) => `${tallies.get(cell) ?? ''}:${badges.get(cell)?.text ?? ''}`}
        render={(cells) => cells.filter((cell) => tallies.has(cell) || badges.has(cell)).map(signs)}
      />
    </>
  );
}
