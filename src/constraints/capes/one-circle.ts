import { cellName, neighbours } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import { SHADED, WHITE } from '../../board/marks.js';
import type { Contradiction, Deduction } from '../../engine/cause.js';
import { circleName, directionWord, listed } from '../../parts/words.js';
import { EFFORT, type DirectTechnique, type Fact, type Scene } from '../../parts/teaching.js';
import { say } from './messages.js';
import { KINDS } from './rules.js';

function closesDirection({ puzzle }: Scene, { subject: clue, cell }: Deduction): boolean {
  return neighbours(puzzle, clue).includes(cell);
}

function closedDirections({ puzzle }: Scene, { subject: clue, moves }: Fact): Phrase {
  const directions = moves.map(({ cell }) => directionWord(puzzle, clue, cell));
  return listed(directions, 'or');
}

const oneExit: DirectTechnique = {
  id: 'one-exit',
  name: say.oneExitName,
  effort: EFFORT.oneClue,
  kinds: [KINDS.cape],
  takes: (_, { colour }) => colour === SHADED,
  tell({ puzzle }, { subject: clue, because }) {
    const [name, exit] = [circleName(puzzle, clue), cellName(puzzle, because[0])];
    const words = say.oneExit(name, exit);
    return { words };
  },
};

const lastExit: DirectTechnique = {
  id: 'last-exit',
  name: say.lastExitName,
  effort: EFFORT.oneClue,
  kinds: [KINDS.cape],
  tell({ puzzle }, { subject: clue }) {
    const name = circleName(puzzle, clue);
    const words = say.lastExit(name);
    return { words };
  },
};

const runLength: DirectTechnique = {
  id: 'run-length',
  name: say.runLengthName,
  effort: EFFORT.oneClue,
  kinds: [KINDS.run],
  takes: (scene, deduction) => !closesDirection(scene, deduction),
  tell({ puzzle }, { subject: clue, because }) {
    const [name, way] = [circleName(puzzle, clue), directionWord(puzzle, clue, because[0])];
    const words = say.runLength(name, way);
    return { words };
  },
};

const tooShort: DirectTechnique = {
  id: 'too-short',
  name: say.tooShortName,
  effort: EFFORT.measuring,
  kinds: [KINDS.run],
  takes: ({ marks }, { because }) => because.every((cell) => marks[cell] === SHADED),
  tell(scene, fact) {
    const [name, ways] = [circleName(scene.puzzle, fact.subject), closedDirections(scene, fact)];
    const words = say.tooShort(name, ways);
    return { words };
  },
};

const tooLong: DirectTechnique = {
  id: 'too-long',
  name: say.tooLongName,
  effort: EFFORT.measuring,
  kinds: [KINDS.run],
  tell(scene, fact) {
    const [name, ways] = [circleName(scene.puzzle, fact.subject), closedDirections(scene, fact)];
    const words = say.tooLong(ways, name);
    return { words };
  },
};

export const ONE_CIRCLE_TECHNIQUES = [oneExit, lastExit, runLength, tooShort, tooLong];

export function capeClash(
  { puzzle, marks }: Scene,
  { kind, subject, because }: Contradiction,
): Phrase {
  const name = circleName(puzzle, subject);
  const allWhite = because.every((cell) => marks[cell] === WHITE);
  if (kind === KINDS.run) return allWhite ? say.runTooLong(name) : say.runCutShort(name);
  return allWhite ? say.twoExits(name) : say.noExit(name);
}
