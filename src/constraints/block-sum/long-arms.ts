// Puts into words what the search's rule on the sizes of arms finds.
import { cellName, neighbours } from '../../board/geometry.js';
import { WHITE } from '../../board/marks.js';
import { NO_CELL, type Reason } from '../../engine/cause.js';
import { Engine } from '../../engine/engine.js';
import type {
  Account,
  Impasse,
  Lookout,
  Scene,
  Sighting,
  Technique,
} from '../../parts/teaching.js';
import { circleName } from '../../parts/words.js';
import { ArmSizes, type ArmReading } from './arm-sizes.js';
import { Circles } from './circle-rule.js';
import { totalAt } from './circles.js';
import { say } from './messages.js';

export const LONG_ARM: Technique = { id: 'long-arm', name: say.longArmName };

const SIZE = 3;

function engineAt({ puzzle, marks }: Scene): Engine {
  const engine = new Engine(marks);
  engine.addPropagator(new ArmSizes(engine, new Circles(engine, puzzle)));
  return engine;
}

/** The circle with the lowest number beside a cell. */
function capOn(scene: Scene, cell: number): number {
  return neighbours(scene.puzzle, cell)
    .filter((side) => totalAt(scene, side) >= 0)
    .reduce((a, b) => (totalAt(scene, b) < totalAt(scene, a) ? b : a));
}

function groundsOf(
  scene: Scene,
  { subject, because, data }: Reason<ArmReading>,
): Omit<Account, 'words'> {
  const caps = data.capped.map((cell) => capOn(scene, cell));
  return { cites: [subject, ...because, ...caps], focus: [subject] };
}

export function* longArms(scene: Scene, { wanted, most }: Lookout): Iterable<Sighting> {
  const { puzzle } = scene;
  for (const deduction of (most >= SIZE && engineAt(scene).survey()) || []) {
    const { cell, colour, subject } = deduction;
    if (!wanted(deduction)) continue;
    const tell = (): Account => {
      const reason = deduction as Reason<ArmReading>;
      const { root, others } = reason.data;
      const needed = totalAt(scene, subject) - others;
      const needs = say.armNeeds(
        circleName(puzzle, subject),
        others,
        cellName(puzzle, root),
        needed,
      );
      const words =
        colour === WHITE
          ? say.armKeepsClear(needs, circleName(puzzle, capOn(scene, cell)))
          : cell === root
            ? needs
            : say.armNeedsRoom(needs, cellName(puzzle, cell));
      return { words, ...groundsOf(scene, reason) };
    };
    yield { technique: LONG_ARM, move: { cell, colour }, size: SIZE, tell };
  }
}

export function* shortArms(scene: Scene): Iterable<Impasse> {
  const engine = engineAt(scene);
  if (engine.survey()) return;
  const reason = engine.trail.contradiction() as Reason<ArmReading>;
  const { root, others } = reason.data;
  const name = circleName(scene.puzzle, reason.subject);
  const words =
    root === NO_CELL
      ? say.armsShort(name, others)
      : say.armShort(name, cellName(scene.puzzle, root), totalAt(scene, reason.subject) - others);
  yield { tell: () => ({ words, ...groundsOf(scene, reason) }) };
}
