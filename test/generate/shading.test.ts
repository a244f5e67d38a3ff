import { expect, test } from 'vitest';
import { neighbours, windows } from '../../src/board/geometry.js';
import { SHADED, WHITE, type Marks } from '../../src/board/marks.js';
import { Random } from '../../src/board/random.js';
import { regions } from '../../src/board/regions.js';
import {
  drawShading,
  flipAndMend,
  flipsNear,
  type Shading,
} from '../../src/genres/common/generating/shading.js';

const size = { width: 7, height: 6 };

function isLegal({ connected = [], toEdge, thin = [], apart }: Shading, answer: Marks) {
  const groups = (colour?: number) => regions(size, (cell) => answer[cell] === colour);
  return (
    connected.every((colour) => groups(colour).length === 1) &&
    groups(toEdge).every((group) => group.some((cell) => neighbours(size, cell).length < 4)) &&
    groups(apart).every((group) => group.length === 1) &&
    thin.every((colour) => windows(size).every((it) => it.some((at) => answer[at] !== colour)))
  );
}

test.each<[string, Shading]>([
  ['a wall', { connected: [SHADED], thin: [SHADED] }],
  ['paths', { connected: [WHITE], thin: [WHITE, SHADED] }],
  ['a cave', { connected: [WHITE], toEdge: SHADED, share: 0.4 }],
  ['lone cells', { connected: [WHITE], apart: SHADED, share: 0.2 }],
  ['two networks', { connected: [WHITE, SHADED], thin: [WHITE, SHADED] }],
])('%s stays legal through any flips, and keeps its pinned cells', (name, rules) => {
  const random = new Random(name);
  const answer = drawShading(rules, size, random);
  const first = answer.slice();
  const pinned = answer.map(() => Number(random.chance(0.1)));
  expect(isLegal(rules, answer)).toBe(true);
  const seen = new Set<string>();
  for (let round = 0; round < 400; round++) {
    const before = answer.slice();
    const cells = flipsNear(size, random.below(answer.length), random).filter((it) => !pinned[it]);
    const flipped = flipAndMend(rules, { ...size, answer, pinned }, cells, random) ?? [];
    const changed = [...answer.keys()].filter((cell) => answer[cell] !== before[cell]);
    expect(changed).toEqual(flipped.toSorted((a, b) => a - b));
    expect(isLegal(rules, answer)).toBe(true);
    seen.add(answer.join(''));
  }
  expect(seen.size).toBeGreaterThan(40);
  expect(answer.filter((_, cell) => pinned[cell])).toEqual(first.filter((_, it) => pinned[it]));
});
