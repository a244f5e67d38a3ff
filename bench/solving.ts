import { budgetFor } from '../src/api/limits.js';
import { ORIENTATIONS } from '../src/board/orientation.js';
import type { Puzzle } from '../src/board/puzzle.js';
import { orientedPuzzle } from '../src/genres/puzzles.js';
import { verdictOf } from '../src/solve/verdict.js';
import { fitsTenByTen, ordinaryPuzzles, samplesOf, type Settings } from './inputs.js';
import { askPeer, assertAgreement } from './peer.js';
import { figure, quantile, timed, timedWarm, total, type Row } from './timing.js';

/** How many puzzles a peer is given to warm up on before those that count. */
const PEER_WARM_UP = 20;

const orientationsOf = (puzzle: Puzzle): Puzzle[] =>
  ORIENTATIONS.map((orientation) => orientedPuzzle(puzzle, orientation));

function* beside(label: string, puzzles: readonly Puzzle[], settings: Settings): Iterable<Row> {
  const turned = timedWarm(puzzles.flatMap(orientationsOf), verdictOf);
  const times = timedWarm(puzzles, verdictOf);
  yield { label, times };
  const mean = `${figure(total(turned) / ORIENTATIONS.length)} ms an orientation`;
  yield { label: '… in all eight orientations', times: turned, note: mean };
  for (const [index, command] of settings.peers.entries()) {
    const warmUp = puzzles.slice(0, PEER_WARM_UP);
    const answers = askPeer(command, [...warmUp, ...puzzles]).slice(warmUp.length);
    puzzles.forEach((puzzle, at) => {
      assertAgreement(puzzle, verdictOf(puzzle).status, answers[at].status);
    });
    const theirs = answers.map(({ ms }) => ms);
    const lead = Math.min(...theirs.map((ms, at) => ms - times[at]));
    const note = `${figure(total(theirs) / total(times))}× ours; our least lead ${figure(lead)} ms`;
    yield { label: `… peer ${index + 1}`, times: theirs, note };
  }
}

/** The verdict, with uniqueness proved. */
export function* solving(settings: Settings): Iterable<Row> {
  for (const genre of settings.genres) {
    const puzzles = ordinaryPuzzles(genre, settings);
    const larger = puzzles.filter((puzzle) => !fitsTenByTen(puzzle));
    yield* beside(`${genre}, to 10×10`, puzzles.filter(fitsTenByTen), settings);
    if (larger.length > 0) yield* beside(`${genre}, larger`, larger, settings);
  }
}

/** Each giant in its eight orientations, since luck alone can change a time tenfold. */
export function* giants(settings: Settings): Iterable<Row> {
  const { timeout } = settings;
  const samples = settings.puzzles ? settings.genres.flatMap((id) => samplesOf(id, settings)) : [];
  for (const { puzzle } of samples.filter(({ giant }) => giant)) {
    const statuses: string[] = [];
    const boards = orientationsOf(puzzle);
    const times = boards.map((board) =>
      timed(() => statuses.push(verdictOf(board, { budget: budgetFor({ timeout }) }).status)),
    );
    const label = `${puzzle.genre} ${puzzle.width}×${puzzle.height}`;
    yield { label, times, note: [...new Set(statuses)].join(', ') };
    for (const [index, command] of settings.peers.entries()) {
      const answers = boards.map((board) => askPeer(command, [board], timeout).at(0));
      answers.forEach((it, at) => it && assertAgreement(boards[at], statuses[at], it.status));
      const theirs = answers.map((answer) => answer?.ms ?? 1000 * timeout);
      const stopped = answers.filter((it) => !it || it.status === 'unknown').length;
      const ratio = figure(quantile(theirs, 0.5) / quantile(times, 0.5));
      yield {
        label: `… peer ${index + 1}`,
        times: theirs,
        note: `${ratio}× ours; ${stopped} stopped`,
      };
    }
  }
}
