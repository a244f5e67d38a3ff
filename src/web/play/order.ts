import * as v from 'valibot';
import type { Size } from '../../board/geometry.js';
import { isWithinReach } from '../../generate/bank.js';
import { ORDERABLE_DIFFICULTIES, orderableRungs, randomSeed } from '../../generate/request.js';
import { GENRES } from '../../genres/all.js';
import { preference } from '../shell/preferences.js';
import { makePuzzle } from './making.js';

/** What the player last asked for. */
export interface Order extends Size {
  readonly genre: string;
  /** A difficulty or a rung. */
  readonly grade: string;
}

export const order = preference<Order>(
  'order',
  v.object({
    genre: v.picklist(GENRES.map(({ id }) => id)),
    width: v.number(),
    height: v.number(),
    grade: v.string(),
  }),
  { genre: GENRES[0].id, width: 10, height: 10, grade: 'easy' },
);

/** The order, with the nearest grade that its genre and size can have. */
export function feasible(wanted: Order): Order {
  const rungs = orderableRungs(wanted.genre);
  const scale: readonly string[] = rungs.includes(wanted.grade) ? rungs : ORDERABLE_DIFFICULTIES;
  const distance = (grade: string): number =>
    Math.abs(scale.indexOf(grade) - scale.indexOf(wanted.grade));
  const [grade = wanted.grade] = scale
    .filter((other) => isWithinReach(wanted.genre, wanted, other))
    .sort((a, b) => distance(a) - distance(b));
  return { ...wanted, grade };
}

export function placeOrder({ grade, ...board }: Order): void {
  const difficulty = ORDERABLE_DIFFICULTIES.find((other) => other === grade);
  const seed = randomSeed();
  void makePuzzle({ ...board, seed, ...(difficulty ? { difficulty } : { rung: grade }) });
}
