import { cellAt } from '../../board/geometry.js';
import { SHADED } from '../../board/marks.js';
import type { Clue } from '../../board/puzzle.js';
import type { ClueSpelling } from '../../parts/spelling.js';
import { say } from '../tool-messages.js';
import type { Pen, Tool } from '../tool.js';
import { cellWriting, reframedClues } from '../typed-clues.js';
import { BLACK_STONE, stoneColour, stoneOf, WHITE_STONE } from './index.js';

function nextStone(stone: Clue | null): Clue | null {
  if (!stone) return BLACK_STONE;
  return stoneColour(stone) === SHADED ? WHITE_STONE : null;
}

const PEN: Pen = {
  name: say.stonesPen,
  hint: say.stonesHint,
  tapped: ({ clues }, place) => [{ place, clue: nextStone(clues[place]) }],
  dragged(puzzle, trail) {
    const cells = trail.map((position) => cellAt(puzzle, position));
    const clue = nextStone(puzzle.clues[cells[0]]);
    return cells.map((place) => ({ place, clue }));
  },
};

export function stonesTool(spelling: ClueSpelling): Tool {
  return {
    writing: {
      ...cellWriting(spelling),
      shown: (_, answer, cell) => stoneOf(answer[cell]),
      name: (stone) => (stoneColour(stone) === SHADED ? say.blackStone : say.whiteStone),
      keys: () => [
        { key: 'b', sign: '●', name: say.putBlack },
        { key: 'w', sign: '○', name: say.putWhite },
      ],
    },
    pens: [PEN],
    help: [['B W', say.typeStone]],
    reframed: reframedClues,
  };
}
