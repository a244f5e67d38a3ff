import { ShadewrightError } from '../board/errors.js';
import { cellName } from '../board/geometry.js';
import type { Phrase } from '../board/language.js';
import { OPEN, type Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { startingMarks } from '../genres/puzzles.js';
import { cellList, sentences } from '../parts/words.js';
import { isAnswer } from '../solve/check.js';
import { verdictOf } from '../solve/verdict.js';
import { planFrom, stepsFrom, type PathOptions } from './path.js';
import { ENDING_WORDS } from './prose.js';
import type { Ending, Hint, Step } from './types.js';

export interface HintOptions extends PathOptions {
  /** Explain this cell, with only the steps it needs. The player's own mark on it is set aside. */
  readonly cell?: number;
  /** Among equally simple steps, give the one nearest this cell. */
  readonly lastMove?: number;
}

const ended = (kind: Ending): Hint => ({ kind, text: ENDING_WORDS[kind] });

/** For marks that no answer keeps: those that every answer contradicts, or else a near one does. */
function mistakesIn(puzzle: Puzzle, marks: Marks, { budget }: PathOptions): Hint {
  const { status, answer, forced } = verdictOf(puzzle, { budget, forced: true, guess: marks });
  if (!answer || !forced) return ended(status === 'none' ? 'none' : 'unknown');
  const against = (truth: Marks): number[] =>
    [...marks.keys()].filter((at) => marks[at] && truth[at] && marks[at] !== truth[at]);
  const certain = against(forced);
  const cells = certain.length > 0 ? certain : against(answer);
  const { en, ja } = cellList(puzzle, cells);
  const words =
    certain.length > 0
      ? { en: `${en} ${cells.length > 1 ? 'are' : 'is'} wrong`, ja: `${ja}が間違っています` }
      : {
          en: `no answer keeps all of these marks; one keeps all but ${en}`,
          ja: `今の印をすべて満たす解はありません。${ja}を直すと解があります`,
        };
  return { kind: 'mistakes', cells, text: sentences(words) };
}

/** The steps that the last one depends on, and itself. */
function neededFor(steps: readonly Step[]): Step[] {
  const needed = new Set<number>();
  const kept = steps.toReversed().filter(({ cells, because }, index) => {
    if (index > 0 && !cells.some(({ cell }) => needed.has(cell))) return false;
    for (const cell of because) needed.add(cell);
    return true;
  });
  return kept.reverse();
}

function unprovable(puzzle: Puzzle, cell: number, ending: Ending): Phrase {
  const at = cellName(puzzle, cell);
  return ending === 'stuck'
    ? { en: `This rung cannot prove ${at}.`, ja: `この段階の手筋では${at}は決まりません。` }
    : {
        en: `The puzzle has more than one answer, and they disagree on ${at}.`,
        ja: `解が複数あり、${at}の色は解によって異なります。`,
      };
}

/** The simplest step from the player's marks, unless some of them are wrong. */
export function hintFor(puzzle: Puzzle, marks: Marks, options: HintOptions = {}): Hint {
  const { cell } = options;
  const given = startingMarks(puzzle);
  if (cell !== undefined && given[cell] !== OPEN) {
    const cause = `${cellName(puzzle, cell)} is given, so there is nothing to prove`;
    throw new ShadewrightError('bad-option', cause);
  }
  const from = given.map((mark, at) => marks[at] || mark);
  const changesGiven = given.some((mark, at) => mark !== OPEN && from[at] !== mark);
  let plan = changesGiven ? undefined : planFrom(puzzle, from, options);
  if (!plan || plan.ending === 'none') return mistakesIn(puzzle, from, options);
  if (cell === undefined && isAnswer(puzzle, from)) return ended('solved');
  if (cell !== undefined && from[cell] !== OPEN) {
    from[cell] = OPEN;
    plan = planFrom(puzzle, from, options);
  }
  const { reasoner, ending } = plan;
  if (!reasoner) return ended(ending);
  if (cell !== undefined && reasoner.goal[cell] === OPEN) {
    return { kind: ending, text: unprovable(puzzle, cell, ending) };
  }
  const steps: Step[] = [];
  for (const step of stepsFrom(reasoner, from, options)) {
    steps.push(step);
    if (cell !== undefined && !step.cells.some((move) => move.cell === cell)) continue;
    const path = neededFor(steps);
    const text = sentences(...path.map((needed) => needed.text));
    return { kind: 'step', step, before: path.slice(0, -1), text };
  }
  return ended(reasoner.budget.exhausted ? 'unknown' : ending);
}
