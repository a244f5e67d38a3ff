import { ORDERABLE_DIFFICULTIES } from '../src/generate/request.js';
import { cluesByPlace, numberedPlaces } from '../src/study/boards.js';
import { made, type Settings } from './inputs.js';
import { quantile, timed, type Row } from './timing.js';

/** Larger boards get a share of the samples, and the largest only the easier difficulties. */
const ORDERS = [
  { side: 10, share: 1, difficulties: ORDERABLE_DIFFICULTIES },
  { side: 17, share: 0.1, difficulties: ORDERABLE_DIFFICULTIES },
  { side: 30, share: 0.06, difficulties: ORDERABLE_DIFFICULTIES.slice(0, 2) },
];

export function* generating({ genres, samples }: Settings): Iterable<Row> {
  for (const { side, share, difficulties } of ORDERS) {
    for (const genre of genres) {
      for (const difficulty of difficulties) {
        const clues: number[] = [];
        const numbered: number[] = [];
        const times = Array.from({ length: Math.ceil(share * samples) }, (_, index) =>
          timed(() => {
            const puzzle = made({
              genre,
              width: side,
              height: side,
              difficulty,
              seed: 'bench',
              index,
            });
            if (!puzzle) return;
            clues.push(cluesByPlace(puzzle).filter(Boolean).length);
            numbered.push(numberedPlaces(puzzle).length);
          }),
        );
        const note = [
          clues.length > 0 && `${quantile(clues, 0.5)} clues, ${quantile(numbered, 0.5)} numbered`,
          clues.length < times.length && `${times.length - clues.length} not found`,
        ]
          .filter(Boolean)
          .join('; ');
        yield { label: `${genre} ${side}×${side} ${difficulty}`, times, note };
      }
    }
  }
}
