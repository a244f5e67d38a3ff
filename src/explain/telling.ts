import { cellName } from '../board/geometry.js';
import type { Phrase } from '../board/language.js';
import { OPEN, withMoves, type Move } from '../board/marks.js';
import { cellSubject, type Subject, type SubjectType } from '../board/subject.js';
import { NO_CELL, type Contradiction, type Deduction } from '../engine/cause.js';
import { lengthOf, type Line, type Link } from '../engine/what-if.js';
import { genreById } from '../genres/index.js';
import { guideTo } from '../genres/puzzles.js';
import type { Account, Scene, Technique } from '../parts/teaching.js';
import { cellList, cellsOf, listed, movesClause, sentences } from '../parts/words.js';
import { WHAT_IF, type Argument } from './argument.js';
import { directArgument, reasonKey, teachingOf, techniqueOf } from './named.js';
import { agreementWords, casesWords, chainWords, clashWords, SEARCH_WORDS } from './prose.js';
import type { Step } from './types.js';

const SUPPOSE: Technique = { id: 'suppose', name: { en: 'Suppose', ja: '仮に置く' } };
const CONTRADICTION: Technique = { id: 'contradiction', name: { en: 'Contradiction', ja: '矛盾' } };

type Parts = Pick<Step, 'why' | 'focus' | 'because'> & Partial<Step>;
type Heading = Pick<Argument, 'technique' | 'moves' | 'difficulty'>;

function whereWords({ puzzle }: Scene, { focus, clues = [] }: Parts): Phrase {
  const whole = clues.find(
    ({ type, index }) =>
      type !== 'cell' && guideTo(puzzle, type).cells(puzzle, index).join() === focus.join(),
  );
  if (whole) {
    const { en, ja } = guideTo(puzzle, whole.type).name(puzzle, whole.index);
    return { en: `Look at ${en}.`, ja: `${ja}に注目しましょう。` };
  }
  if (focus.every((cell) => puzzle.clues[cell])) {
    const { en, ja } = listed(focus.map((cell) => guideTo(puzzle, 'cell').name(puzzle, cell)));
    return { en: `Look at ${en}.`, ja: `${ja}に注目しましょう。` };
  }
  const at = cellName(puzzle, focus[0]);
  return { en: `Look around ${at}.`, ja: `${at}のあたりに注目しましょう。` };
}

function stepFrom(scene: Scene, { technique, moves, difficulty }: Heading, parts: Parts): Step {
  const { en, ja } = movesClause(scene.puzzle, moves);
  const move = { en: `So ${en}.`, ja: `よって${ja}です。` };
  const decided = parts.because.filter((cell) => cell !== NO_CELL && scene.marks[cell] !== OPEN);
  const cited = parts.because.filter((cell) => scene.puzzle.clues[cell]).map(cellSubject);
  const read = [...(parts.clues ?? []), ...cited];
  return {
    technique: technique.id,
    name: technique.name,
    where: whereWords(scene, parts),
    move,
    text: sentences(parts.why, move),
    cells: moves.toSorted((a, b) => a.cell - b.cell),
    length: 0,
    difficulty,
    ...parts,
    clues: [...new Map(read.map((clue) => [`${clue.type} ${clue.index}`, clue])).values()],
    because: [...new Set(decided)].sort((a, b) => a - b),
  };
}

function partsOf(
  { puzzle }: Scene,
  { words, cites = [], clues = [], focus }: Account,
  type: SubjectType,
  index: number,
  cited: readonly number[],
): Parts {
  const own = type === 'board' ? [] : [{ type, index }];
  return {
    why: sentences(words),
    focus: focus ?? guideTo(puzzle, type).cells(puzzle, index),
    because: [...(type === 'cell' ? [index] : []), ...cited, ...cites],
    clues: [...own, ...clues],
  };
}

/** A step of a chain that is all one sentence. */
function remark(scene: Scene, technique: Technique, moves: readonly Move[], parts: Parts): Step {
  const heading = { technique, moves, difficulty: 'easy' } as const;
  return stepFrom(scene, heading, { ...parts, move: parts.why, text: parts.why });
}

function contradictionStep(scene: Scene, clash: Contradiction): Step {
  const account = teachingOf(scene).tellClash(scene, clash);
  const { en, ja } = account.words;
  const words = { en: `but that would ${en}`, ja: `これでは${ja}` };
  return remark(
    scene,
    CONTRADICTION,
    [],
    partsOf(scene, { ...account, words }, clash.kind.about, clash.subject, clash.because),
  );
}

/** Takes from `links` the first, and any later one that already follows for the same reason. */
function takeGroup(scene: Scene, first: Deduction, links: Link[]): Argument {
  const technique = techniqueOf(scene, first);
  const group = [first];
  for (const link of links.slice()) {
    if ('inner' in link || reasonKey(link) !== reasonKey(first)) continue;
    if (link.because.some((cell) => scene.marks[cell] === OPEN)) continue;
    if (techniqueOf(scene, link) !== technique) continue;
    group.push(link);
    links.splice(links.indexOf(link), 1);
  }
  return directArgument(technique, group);
}

function chainOf(start: Scene, { assumed, chain, contradiction }: Line): Step[] {
  const { puzzle } = start;
  const { en, ja } = movesClause(puzzle, assumed);
  const why = sentences({ en: `suppose ${en}`, ja: `${ja}だと仮定します` });
  const steps = [remark(start, SUPPOSE, assumed, { why, focus: cellsOf(assumed), because: [] })];
  let scene = { puzzle, marks: withMoves(start.marks, assumed) };
  const links = [...chain];
  for (let link = links.shift(); link; link = links.shift()) {
    const moves = [{ cell: link.cell, colour: link.colour }];
    const step =
      'inner' in link
        ? whatIfStep(scene, { technique: WHAT_IF, moves, difficulty: 'hard' }, link.inner)
        : stepOf(scene, takeGroup(scene, link, links));
    steps.push(step);
    scene = { puzzle, marks: withMoves(scene.marks, step.cells) };
  }
  return contradiction ? [...steps, contradictionStep(scene, contradiction)] : steps;
}

const citedBy = (steps: readonly Step[]): number[] => steps.flatMap(({ because }) => because);

const cluesOf = (steps: readonly Step[]): Subject[] => steps.flatMap(({ clues }) => clues);

function whatIfStep(scene: Scene, heading: Heading, refutation: Line): Step {
  const chain = chainOf(scene, refutation);
  const [why, focus, length] = [chainWords(chain), cellsOf(heading.moves), lengthOf(refutation)];
  return stepFrom(scene, heading, {
    why,
    focus,
    because: citedBy(chain),
    clues: cluesOf(chain),
    length,
    chain,
  });
}

/** Puts an argument into words, on the board it was found on. */
export function stepOf(scene: Scene, argument: Argument): Step {
  const { puzzle } = scene;
  const { moves } = argument;
  switch (argument.form) {
    case 'direct': {
      const { fact, technique } = argument;
      const account = technique.tell(scene, { ...fact, moves });
      const step = stepFrom(
        scene,
        argument,
        partsOf(scene, account, fact.kind.about, fact.subject, fact.because),
      );
      const en = `${step.why.en.slice(0, -1)}, so ${movesClause(puzzle, moves).en}.`;
      return { ...step, text: { ...step.text, en } };
    }
    case 'sighting':
      return stepFrom(
        scene,
        argument,
        partsOf(scene, argument.sighting.tell(), 'board', NO_CELL, []),
      );
    case 'elimination': {
      const { choice, centre, ways, dropped } = argument;
      const opening = choice.introduce(scene, centre, ways);
      const cases = dropped.map((line) => chainOf(scene, line));
      const failures = dropped.map(({ assumed, contradiction }) => ({
        way: choice.describe(scene, centre, assumed),
        clash: teachingOf(scene).tellClash(
          { puzzle, marks: withMoves(scene.marks, assumed) },
          contradiction,
        ).words,
      }));
      const kept = ways
        .filter((way) => dropped.every(({ assumed }) => assumed !== way))
        .map((way) => choice.describe(scene, centre, way));
      const why = sentences(
        opening.words,
        ...clashWords(failures),
        agreementWords(kept, dropped.length, cellList(puzzle, cellsOf(moves))),
      );
      const parts = partsOf(
        scene,
        { ...opening, clues: [...(opening.clues ?? []), ...cluesOf(cases.flat())] },
        choice.about,
        centre,
        citedBy(cases.flat()),
      );
      return stepFrom(scene, argument, { ...parts, why, ...(cases.length > 0 && { cases }) });
    }
    case 'what-if':
      return whatIfStep(scene, argument, argument.refutation);
    case 'cases': {
      const { choice, centre, ways, lines, size } = argument;
      const opening = choice.introduce(scene, centre, ways);
      const cases = lines.map((line) => chainOf(scene, line));
      const parts = partsOf(
        scene,
        { ...opening, clues: [...(opening.clues ?? []), ...cluesOf(cases.flat())] },
        choice.about,
        centre,
        citedBy(cases.flat()),
      );
      const why = sentences(opening.words, ...casesWords(cases, cellList(puzzle, cellsOf(moves))));
      return stepFrom(scene, argument, { ...parts, why, length: size, cases });
    }
    case 'search': {
      const because = Array.from(scene.marks.keys());
      const clues = Object.entries(genreById(puzzle.genre).subjects).flatMap(([type, guide]) =>
        Array.from({ length: guide.count(puzzle) }, (_, index) => ({
          type: type as SubjectType,
          index,
        })),
      );
      return stepFrom(scene, argument, {
        why: SEARCH_WORDS,
        focus: cellsOf(moves),
        because,
        clues,
      });
    }
  }
}
