import { OPEN, SHADED, WHITE } from '../../board/marks.js';
import { PATH } from '../../layers/paths/index.js';
import { EFFORT, type DirectTechnique, type Fact, type Scene } from '../../parts/teaching.js';
import { listed } from '../../parts/words.js';
import { marked, quotaBehind, quotaName } from '../count/quotas.js';
import { say } from './messages.js';
import { INTERVAL } from './rule.js';
import { strandsIn } from './strands.js';

const KINDS = Object.values(INTERVAL);

/** How a line stands, and the open cells of each strand in which the fact decides some. */
function standing({ puzzle, marks }: Scene, fact: Fact) {
  const line = quotaBehind(puzzle, fact);
  const strands = strandsIn(puzzle, [line])[0]
    .filter(({ cells }) => fact.moves.some(({ cell }) => cells.includes(cell)))
    .map((strand) => ({ tube: strand.tube, open: marked(marks, strand, OPEN).length }));
  const [shaded, white] = [marked(marks, line, SHADED), marked(marks, line, WHITE)];
  const open = line.cells.length - shaded.length - white.length;
  const need = line.target - shaded.length;
  return { name: quotaName(puzzle, line), strands, shaded, white, open, need };
}

const tubeTooLong: DirectTechnique = {
  id: 'tube-too-long',
  name: say.tooLongName,
  effort: EFFORT.measuring,
  kinds: KINDS,
  takes: (_, { colour }) => colour === WHITE,
  tell(scene, fact) {
    const { name, need, shaded, strands } = standing(scene, fact);
    return { words: say.tooLong(name, need, shaded.length > 0, strands.length), cites: shaded };
  },
};

const tubeNeeded: DirectTechnique = {
  id: 'tube-needed',
  name: say.neededName,
  effort: EFFORT.measuring,
  kinds: KINDS,
  tell(scene, fact) {
    const { name, need, open, shaded, white, strands } = standing(scene, fact);
    const lacks = strands.map((strand) =>
      say.onlyOutside(open - strand.open, PATH.name(scene.puzzle, strand.tube)),
    );
    return { words: say.needed(name, need, shaded.length > 0, listed(lacks)), cites: white };
  },
};

export const INTERVAL_TECHNIQUES = [tubeTooLong, tubeNeeded];
