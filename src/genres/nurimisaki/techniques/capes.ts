import { cellName, neighbours } from '../../../board/geometry.js';
import type { Phrase } from '../../../board/language.js';
import { SHADED } from '../../../board/marks.js';
import type { Puzzle } from '../../../board/puzzle.js';
import type { Deduction } from '../../../engine/cause.js';
import { cellList, circleName, listed } from '../../common/words.js';
import type { DirectTechnique, Fact, Scene } from '../../teaching.js';

/** The direction from a circle to a cell in its row or column. */
export function directionTo({ width }: Puzzle, circle: number, cell: number): Phrase {
  if ((cell - circle) % width === 0) {
    return cell < circle ? { en: 'up', ja: '上' } : { en: 'down', ja: '下' };
  }
  return cell < circle ? { en: 'left', ja: '左' } : { en: 'right', ja: '右' };
}

function closesDirection({ puzzle }: Scene, { clue, cell }: Deduction): boolean {
  return neighbours(puzzle, clue).includes(cell);
}

function closedDirections({ puzzle }: Scene, { clue, moves }: Fact): Phrase {
  const directions = moves.map(({ cell }) => directionTo(puzzle, clue, cell));
  return listed(directions, 'or');
}

export const oneExit: DirectTechnique = {
  id: 'one-exit',
  name: { en: 'One exit', ja: '出口は一つ' },
  kinds: ['cape'],
  takes: (_, { colour }) => colour === SHADED,
  tell({ puzzle }, { clue, because }) {
    const [name, exit] = [circleName(puzzle, clue), cellName(puzzle, because[0])];
    const words = {
      en: `${name.en} already has its one white neighbour, ${exit}`,
      ja: `${name.ja}には、もう白のとなり（${exit}）があります`,
    };
    return { words };
  },
};

export const lastExit: DirectTechnique = {
  id: 'last-exit',
  name: { en: 'Last exit', ja: '最後の出口' },
  kinds: ['cape'],
  tell({ puzzle }, { clue }) {
    const name = circleName(puzzle, clue);
    const words = {
      en: `${name.en} needs a white neighbour and has only one side left`,
      ja: `${name.ja}には白のとなりが必要で、残る向きは一つだけです`,
    };
    return { words };
  },
};

export const runLength: DirectTechnique = {
  id: 'run-length',
  name: { en: 'Measure the run', ja: '長さを測る' },
  kinds: ['run'],
  takes: (scene, deduction) => !closesDirection(scene, deduction),
  tell({ puzzle }, { clue, because }) {
    const [name, way] = [circleName(puzzle, clue), directionTo(puzzle, clue, because[0])];
    const words = {
      en: `${name.en} runs ${way.en}, for exactly ${puzzle.clues[clue]} cells counting itself`,
      ja: `${name.ja}は${way.ja}へ、丸を含めてちょうど${puzzle.clues[clue]}マス続きます`,
    };
    return { words };
  },
};

export const tooShort: DirectTechnique = {
  id: 'too-short',
  name: { en: 'Direction too short', ja: '短すぎる向き' },
  kinds: ['run'],
  takes: ({ marks }, { because }) => because.every((cell) => marks[cell] === SHADED),
  tell(scene, fact) {
    const [name, ways] = [circleName(scene.puzzle, fact.clue), closedDirections(scene, fact)];
    const length = scene.puzzle.clues[fact.clue];
    const words = {
      en: `${name.en} has no room for ${length} white cells going ${ways.en}`,
      ja: `${name.ja}は、${ways.ja}へ進むと${length}マスに届きません`,
    };
    return { words };
  },
};

export const tooLong: DirectTechnique = {
  id: 'too-long',
  name: { en: 'Direction too long', ja: '長すぎる向き' },
  kinds: ['run'],
  tell(scene, fact) {
    const [name, ways] = [circleName(scene.puzzle, fact.clue), closedDirections(scene, fact)];
    const beyond = cellList(scene.puzzle, fact.because, 'or');
    const words = {
      en: `going ${ways.en}, ${name.en} would run on into the white cell at ${beyond.en} and be too long`,
      ja: `${name.ja}は、${ways.ja}へ進むと${beyond.ja}の白マスまで続いて長すぎます`,
    };
    return { words };
  },
};
