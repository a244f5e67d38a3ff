import { cellsMarked, OPEN, SHADED, WHITE, type Marks } from '../board/marks.js';
import type { Puzzle } from '../board/puzzle.js';
import { Random } from '../board/random.js';
import { countAnswers } from '../solve/count.js';
import { Allowance } from './allowance.js';
import { gambles, narrowings } from './candidates.js';
import { withEdits, type Edit } from './edits.js';

const WANTED = 4;
/** A draft that needs more is far from unique, and a shorter list is not worth waiting for. */
const FEW_CHANGES = 5;
const SAMPLE = 24;
/** In a random guess. Much more, and the shaded cells run together into one mass. */
const SHADED_SHARE = 0.35;
const SINGLE_TRIES = 300;
const CHAIN_TRIES = 12;
/** How many gambles that leave an answer are compared before one is taken. */
const GAMBLES_COMPARED = 8;

/** Changes which, made together, were proved by search to leave exactly this answer. */
export interface Remedy {
  readonly changes: readonly Edit[];
  readonly answer: Marks;
}

/** Looks for ways to make a puzzle with several answers unique. */
class RemedySearch {
  private readonly random = new Random('remedies');
  private readonly puzzle: Puzzle;
  private readonly allowance: Allowance;

  constructor(puzzle: Puzzle, work: number) {
    this.puzzle = puzzle;
    this.allowance = new Allowance(work);
  }

  /** Single changes first, then longer lists. The same one may come twice. */
  *remedies(): Generator<Remedy> {
    const { puzzle, random, allowance } = this;
    const answers = this.sample(puzzle);
    if (answers.length < 2) return;
    const telling = narrowings(puzzle, answers, random).filter(({ kept }) => kept === 1);
    const singles = [telling, gambles(puzzle, answers, random)];
    for (const { cell, clue } of singles.flatMap((list) => list.slice(0, SINGLE_TRIES))) {
      const remedy = this.proved([{ cell, clue }]);
      if (remedy) yield remedy;
    }
    for (let tries = 0; tries < CHAIN_TRIES && !allowance.exhausted; tries++) {
      const remedy = this.chain();
      if (remedy) yield this.pruned(remedy);
    }
  }

  private proved(changes: readonly Edit[], guess?: Marks): Remedy | undefined {
    const { status, answer } = this.allowance.verdict(withEdits(this.puzzle, changes), { guess });
    // A board with nothing shaded would be refused by puzz.link.
    return status === 'unique' && answer?.includes(SHADED) ? { changes, answer } : undefined;
  }

  /** Every answer if there are few, and otherwise some that lie far apart. */
  private sample(puzzle: Puzzle): Marks[] {
    const { allowance, random } = this;
    const found = new Map<string, Marks>();
    const keep = (answer?: Marks): unknown => answer && found.set(answer.join(''), answer.slice());
    const { exact } = allowance.spend(puzzle, (budget) =>
      countAnswers(puzzle, { limit: SAMPLE, budget, onAnswer: keep }),
    );
    if (exact) return [...found.values()];
    const close = [...found.values()].slice(0, 2);
    found.clear();
    close.forEach(keep);
    for (let draw = 0; draw < SAMPLE / 2 && !allowance.exhausted; draw++) {
      const guess = Uint8Array.from(puzzle.clues, () =>
        random.chance(SHADED_SHARE) ? SHADED : WHITE,
      );
      keep(allowance.verdict(puzzle, { guess }).answer);
    }
    return [...found.values()];
  }

  /** Keeps making the most telling change until one answer is left. */
  private chain(): Remedy | undefined {
    const changes = new Map<number, Edit>();
    for (let step = 0; step < this.puzzle.clues.length && !this.allowance.exhausted; step++) {
      const puzzle = withEdits(this.puzzle, [...changes.values()]);
      const answers = this.sample(puzzle);
      if (answers.length < 2) return this.proved([...changes.values()]);
      const next = narrowings(puzzle, answers, this.random)[0] ?? this.bestGamble(puzzle, answers);
      if (!next) return undefined;
      changes.set(next.cell, { cell: next.cell, clue: next.clue });
    }
    return undefined;
  }

  /** Of some changes that leave an answer, the one that leaves the fewest cells in doubt. */
  private bestGamble(puzzle: Puzzle, answers: readonly Marks[]): Edit | undefined {
    const tried: { change: Edit; open: number }[] = [];
    const overwrites = ({ cell }: Edit): number => (puzzle.clues[cell] ? 1 : 0);
    const changes = gambles(puzzle, answers, this.random);
    for (const change of changes.sort((a, b) => overwrites(a) - overwrites(b))) {
      if (tried.length === GAMBLES_COMPARED || this.allowance.exhausted) break;
      const options = { forced: true, guess: answers[0] };
      const { forced } = this.allowance.verdict(withEdits(puzzle, [change]), options);
      if (forced) tried.push({ change, open: cellsMarked(forced, OPEN).length });
    }
    return tried.sort((a, b) => a.open - b.open)[0]?.change;
  }

  /** Leaves out each change that the later ones made needless. */
  private pruned(remedy: Remedy): Remedy {
    let best = remedy;
    for (const change of remedy.changes) {
      const others = best.changes.filter((other) => other !== change);
      best = this.proved(others, best.answer) ?? best;
    }
    return { ...best, changes: best.changes.toSorted((a, b) => a.cell - b.cell) };
  }
}

/** Yields the best remedies so far, shortest first. No two change just the same cells. */
export function* remediesOf(puzzle: Puzzle, work: number): Generator<readonly Remedy[]> {
  const byCells = new Map<string, Remedy>();
  for (const remedy of new RemedySearch(puzzle, work).remedies()) {
    const cells = remedy.changes.map(({ cell }) => cell).join();
    if (byCells.has(cells)) continue;
    byCells.set(cells, remedy);
    const best = [...byCells.values()].sort((a, b) => a.changes.length - b.changes.length);
    yield best.slice(0, WANTED);
    if (best.length < WANTED) continue;
    if (best[WANTED - 1].changes.length === 1 || best[0].changes.length > FEW_CHANGES) return;
  }
}
