// Where every block of one circle has to touch another too, only their difference is left for the
// other's own blocks.
import { neighbours } from '../../board/geometry.js';
import { OPEN, SHADED, WHITE } from '../../board/marks.js';
import type { Account, Impasse, Lookout, Sighting, Technique } from '../../parts/teaching.js';
import { cellList, circleName } from '../../parts/words.js';
import { COUNTED_TOGETHER } from './capped-blocks.js';
import { bordering, circleNames } from './circles.js';
import { say } from './messages.js';
import type { Circle, Survey } from './survey.js';

export const DIFFERENCE: Technique = { id: 'difference', name: say.differenceName };

/** Circles whose blocks all count for `large`, and are not shared among them. */
interface Inclusion {
  readonly large: Circle;
  readonly inner: readonly Circle[];
  /** Every cell that one of their blocks could hold. */
  readonly range: ReadonlySet<number>;
  /** What the large circle has beyond that range. */
  readonly apart: readonly number[];
  /** How many cells it takes beyond it, at most. */
  readonly spare: number;
}

/** The cells within as many steps of a circle's blocks as it has cells still to take. */
function rangeOf(survey: Survey, { cell, total, attached }: Circle): number[] {
  const steps = new Map([cell, ...attached].map((start) => [start, 0]));
  const reached = survey.spread([...steps.keys()], (next, beside) => {
    const distance = (steps.get(beside) as number) + 1;
    if (survey.scene.marks[next] === WHITE || distance > total - attached.length) return false;
    steps.set(next, distance);
    return true;
  });
  return [...attached, ...reached];
}

function* inclusionsIn(survey: Survey, large: Circle): Iterable<Inclusion> {
  const { puzzle, marks } = survey.scene;
  const counts = (cell: number): boolean => survey.owners[cell]?.includes(large) ?? false;
  const touching = [...large.attached, ...large.exits].flatMap((at) => survey.owners[at] ?? []);
  const inside = [...new Set(touching)]
    .filter((small) => small !== large)
    .filter(({ cell }) => neighbours(puzzle, cell).every((at) => marks[at] === WHITE || counts(at)))
    .map((small) => ({ small, range: rangeOf(survey, small) }));
  const inclusionOf = (group: typeof inside): Inclusion => {
    const range = new Set(group.flatMap((member) => member.range));
    const apart = large.attached.filter((cell) => !range.has(cell));
    const spare = group.reduce((left, { small }) => left - small.total, large.total);
    return { large, inner: group.map(({ small }) => small), range, apart, spare };
  };
  for (const [index, one] of inside.entries()) {
    yield inclusionOf([one]);
    for (const other of inside.slice(0, index)) {
      if (!one.range.some((cell) => other.range.includes(cell))) yield inclusionOf([one, other]);
    }
  }
}

function groundsOf(survey: Survey, { large, inner, range }: Inclusion): Omit<Account, 'words'> {
  const circles = [large, ...inner];
  const focus = circles.map(({ cell }) => cell);
  const whites = bordering(survey.scene, [...focus.slice(1), ...range], WHITE);
  return { focus, cites: [...focus, ...circles.flatMap(({ attached }) => attached), ...whites] };
}

export function* differences(survey: Survey, { wanted, near }: Lookout): Iterable<Sighting> {
  const { scene } = survey;
  for (const large of survey.circles.filter(({ cell }) => near?.(cell) ?? true)) {
    for (const inclusion of inclusionsIn(survey, large)) {
      const { inner, range, apart, spare } = inclusion;
      const brought: number[] = [];
      const cells = large.exits.filter((cell) => {
        if (range.has(cell) || scene.marks[cell] !== OPEN) return false;
        const joins = survey.spread([cell], (at) => scene.marks[at] === SHADED);
        const gained = joins.filter((at) => !range.has(at) && !apart.includes(at));
        const isTooMuch = apart.length + 1 + gained.length > spare;
        if (isTooMuch) brought.push(...joins);
        return isTooMuch && wanted({ cell, colour: WHITE });
      });
      if (cells.length === 0 || spare < 0) continue;
      const [move, ...others] = cells.map((cell) => ({ cell, colour: WHITE }) as const);
      const tell = (): Account => {
        const { focus = [], cites = [] } = groundsOf(survey, inclusion);
        const [name, small] = [
          circleName(scene.puzzle, large.cell),
          circleNames(scene, focus.slice(1)),
        ];
        const words = say.difference(
          name,
          small,
          inner.length,
          spare,
          cellList(scene.puzzle, cells, 'or'),
        );
        return { words, focus, cites: [...cites, ...brought] };
      };
      const technique = inner.length > 1 ? COUNTED_TOGETHER : DIFFERENCE;
      yield { technique, move, others, size: 1 + inner.length, tell };
    }
  }
}

export function* excesses(survey: Survey, near: (cell: number) => boolean): Iterable<Impasse> {
  const { scene } = survey;
  for (const large of survey.circles.filter(({ cell }) => near(cell))) {
    for (const inclusion of inclusionsIn(survey, large)) {
      const { inner, apart, spare } = inclusion;
      if (apart.length <= spare) continue;
      const small = circleNames(
        scene,
        inner.map(({ cell }) => cell),
      );
      const words = say.exceeded(circleName(scene.puzzle, large.cell), small, apart.length);
      yield { tell: () => ({ words, ...groundsOf(survey, inclusion) }) };
    }
  }
}
