import type { Phrase } from '../../../board/language.js';
import { WHITE } from '../../../board/marks.js';
import type { Reason } from '../../../engine/cause.js';
import { endsOf, splitClash } from '../../common/techniques.js';
import { cellList, cellsOf, circleName } from '../../common/words.js';
import type { Account, DirectTechnique, Scene } from '../../teaching.js';

/** The circles that stand in a path's way, or undefined if shaded cells alone do. */
function circlesInTheWay({ puzzle }: Scene, { kind, because }: Reason): Phrase | undefined {
  const barrier = kind === 'dead-end-pocket' ? because : because.slice(0, -2);
  const circles = [...new Set(barrier)].filter((cell) => puzzle.clues[cell]);
  if (circles.length < 2) return circles.map((cell) => circleName(puzzle, cell)).at(0);
  const { en, ja } = cellList(puzzle, circles);
  return { en: `the circles at ${en}`, ja: `${ja}の丸` };
}

/** Lets a plain technique of connection take dead-end deductions in which no circle is a barrier. */
export function withoutCircles(plain: DirectTechnique): DirectTechnique {
  return {
    ...plain,
    kinds: plain.kinds.flatMap((kind) => [kind, `dead-end-${kind}`]),
    takes: (scene, deduction) =>
      (plain.kinds.includes(deduction.kind) || !circlesInTheWay(scene, deduction)) &&
      (plain.takes?.(scene, deduction) ?? true),
  };
}

export const noThroughCircle: DirectTechnique = {
  id: 'no-through-circle',
  name: { en: 'No path through a circle', ja: '丸は通り抜けられない' },
  kinds: ['dead-end-pocket', 'dead-end-bridge'],
  tell(scene, fact) {
    const { puzzle } = scene;
    const circles = circlesInTheWay(scene, fact) ?? { en: 'a circle', ja: '丸' };
    const at = cellList(puzzle, cellsOf(fact.moves));
    const isBridge = fact.moves[0].colour === WHITE;
    const focus = isBridge ? endsOf(fact) : cellsOf(fact.moves);
    const ends = cellList(puzzle, isBridge ? focus : fact.because.slice(-1));
    const rest = isBridge
      ? {
          en: `every other route between the white cells at ${ends.en} passes through ${at.en}`,
          ja: `${ends.ja}の白マスをつなぐ道はどれも${at.ja}を通ります`,
        }
      : {
          en: `no other route leads from ${at.en} to the white cell at ${ends.en}`,
          ja: `${at.ja}から${ends.ja}の白マスへは行けません`,
        };
    const words = {
      en: `no path can run through ${circles.en}, and ${rest.en}`,
      ja: `${circles.ja}は通り抜けられないので、${rest.ja}`,
    };
    return { words, focus };
  },
};

export function deadEndClash(scene: Scene, clash: Reason): Account {
  const split = splitClash(scene, clash, WHITE);
  const circles = circlesInTheWay(scene, clash);
  if (!circles) return split;
  const words = {
    en: `${split.words.en}, as no path can run through ${circles.en}`,
    ja: `${circles.ja}は通り抜けられないので、${split.words.ja}`,
  };
  return { ...split, words };
}
