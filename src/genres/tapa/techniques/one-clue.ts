import { OFF_BOARD, ringAround } from '../../../board/geometry.js';
import { counted, type Phrase } from '../../../board/language.js';
import { SHADED, WHITE } from '../../../board/marks.js';
import type { Deduction } from '../../../engine/cause.js';
import { cellList, cellsOf, clueName, shadingWords } from '../../common/words.js';
import type { Account, DirectTechnique, Fact, Scene } from '../../teaching.js';
import { shadedCount } from '../rings.js';
import { arrangementsOf, decidedAround, patternsAt, ringMarks } from './arrangements.js';

const RING_KINDS = ['count', 'table'];
const MOST_SPELLED_OUT = 2;

function countAround(scene: Scene, clue: number, admits: (mark: number) => boolean): number {
  return ringMarks(scene, clue).filter(admits).length;
}

const shadedAround = (scene: Scene, clue: number): number =>
  countAround(scene, clue, (mark) => mark === SHADED);
const roomAround = (scene: Scene, clue: number): number =>
  countAround(scene, clue, (mark) => mark !== WHITE);
const totalsAt = ({ puzzle }: Scene, clue: number): number[] =>
  patternsAt(puzzle, clue).map(shadedCount);

function citedAround(scene: Scene, clue: number, colour: number): number[] {
  return decidedAround(scene, clue).filter((cell) => scene.marks[cell] === colour);
}

/** The clue's numbers, or nothing if one is hidden. */
function lengthsAt({ puzzle }: Scene, clue: number): number[] {
  const values = puzzle.clues[clue] ?? [];
  return values.includes('?') ? [] : values.map(Number);
}

/** How long the stretch of the ring through a deduced cell is, over marks that `admits`. */
function stretchThrough(
  scene: Scene,
  { clue, cell }: Pick<Deduction, 'clue' | 'cell'>,
  admits: (mark: number) => boolean,
): number {
  const marks = ringMarks(scene, clue);
  const place = ringAround(scene.puzzle, clue).indexOf(cell);
  let length = 1;
  for (const turn of [1, 7]) {
    for (let at = place + turn; length < 8 && admits(marks[at % 8]); at += turn) length++;
  }
  return length;
}

/** "has 2 arrangements (…), which agree". */
function agreement(scene: Scene, { clue, moves }: Fact): Phrase {
  const cells = cellList(scene.puzzle, cellsOf(moves));
  const ways = arrangementsOf(scene, clue);
  if (ways.length === 1) return { en: 'fits in only one way', ja: '並べ方は1通りだけです' };
  const options = ways.map((way) => shadingWords(scene.puzzle, way));
  const spelled = ways.length <= MOST_SPELLED_OUT;
  const en = spelled ? ` (${options.map((option) => option.en).join('; or ')})` : '';
  const ja = spelled ? `（${options.map((option) => option.ja).join('／')}）` : '';
  return {
    en: `fits in only ${ways.length} ways${en}, which agree on ${moves.length > 1 ? counted(moves.length, 'cell') : 'one cell'}`,
    ja: `並べ方は${ways.length}通り${ja}で、どれでも${cells.ja}の色は変わりません`,
  };
}

const clueMet: DirectTechnique = {
  id: 'clue-met',
  name: { en: 'Clue complete', ja: '数字の完成' },
  kinds: RING_KINDS,
  takes: (scene, { clue }) => shadedAround(scene, clue) === Math.max(...totalsAt(scene, clue)),
  tell(scene, { clue }) {
    const name = clueName(scene.puzzle, clue);
    const cites = citedAround(scene, clue, SHADED);
    const words =
      cites.length === 0
        ? { en: `${name.en} allows no shaded cell around it`, ja: `${name.ja}のまわりは塗れません` }
        : {
            en: `${name.en} already has its ${counted(cites.length, 'shaded cell')}`,
            ja: `${name.ja}のまわりには、もう黒マスが${cites.length}個あります`,
          };
    return { words, cites };
  },
};

const clueFill: DirectTechnique = {
  id: 'clue-fill',
  name: { en: 'Just enough room', ja: 'ちょうどの空き' },
  kinds: RING_KINDS,
  takes: (scene, { clue }) => roomAround(scene, clue) === Math.min(...totalsAt(scene, clue)),
  tell(scene, { clue }) {
    const name = clueName(scene.puzzle, clue);
    const room = roomAround(scene, clue);
    const words = {
      en: `${name.en} needs ${counted(room, 'shaded cell')} and has room for exactly that many`,
      ja: `${name.ja}には黒マスが${room}個必要で、塗れるマスもちょうど${room}個です`,
    };
    return { words, cites: citedAround(scene, clue, WHITE) };
  },
};

const edgeClue: DirectTechnique = {
  id: 'edge-clue',
  name: { en: 'Edge or corner clue', ja: '辺や角の数字' },
  kinds: ['table'],
  takes: (scene, { clue }) =>
    ringAround(scene.puzzle, clue).includes(OFF_BOARD) && decidedAround(scene, clue).length === 0,
  tell(scene, fact) {
    const { clue } = fact;
    const [name, fits] = [clueName(scene.puzzle, clue), agreement(scene, fact)];
    const room = ringAround(scene.puzzle, clue).filter((cell) => cell !== OFF_BOARD).length;
    const words = {
      en: `the edge leaves ${name.en} just ${counted(room, 'cell')}, where it ${fits.en}`,
      ja: `${name.ja}は盤の端にあり、まわりは${room}マスだけなので、${fits.ja}`,
    };
    return { words, cites: decidedAround(scene, clue) };
  },
};

const runTooLong: DirectTechnique = {
  id: 'run-too-long',
  name: { en: 'Run too long', ja: '長すぎる並び' },
  kinds: ['table'],
  takes(scene, deduction) {
    const lengths = lengthsAt(scene, deduction.clue);
    const run = stretchThrough(scene, deduction, (mark) => mark === SHADED);
    return deduction.colour === WHITE && lengths.length > 0 && run > Math.max(...lengths);
  },
  tell(scene, { clue, moves }) {
    const name = clueName(scene.puzzle, clue);
    const cells = cellList(scene.puzzle, cellsOf(moves), 'or');
    const longest = Math.max(...lengthsAt(scene, clue));
    const words = {
      en: `shading ${cells.en} would give ${name.en} a run longer than ${longest}`,
      ja: `${cells.ja}を塗ると、${name.ja}のまわりの黒マスが${longest}個より長く続きます`,
    };
    return { words, cites: citedAround(scene, clue, SHADED) };
  },
};

const gapTooSmall: DirectTechnique = {
  id: 'gap-too-small',
  name: { en: 'Gap too small', ja: '狭すぎるすき間' },
  kinds: ['table'],
  takes(scene, deduction) {
    const lengths = lengthsAt(scene, deduction.clue);
    const gap = stretchThrough(scene, deduction, (mark) => mark !== WHITE);
    return lengths.length > 0 && gap < Math.min(...lengths);
  },
  tell(scene, { clue, moves }) {
    const name = clueName(scene.puzzle, clue);
    const cells = cellList(scene.puzzle, cellsOf(moves), 'or');
    const shortest = Math.min(...lengthsAt(scene, clue));
    const words = {
      en: `around ${name.en}, there is no room for a run of ${shortest} through ${cells.en}`,
      ja: `${name.ja}のまわりで、${cells.ja}を通る長さ${shortest}の並びは入りません`,
    };
    return { words, cites: citedAround(scene, clue, WHITE) };
  },
};

const ringOverlap: DirectTechnique = {
  id: 'ring-overlap',
  name: { en: 'What every arrangement shares', ja: '並べ方の共通部分' },
  kinds: RING_KINDS,
  tell(scene, fact) {
    const { clue } = fact;
    const [name, fits] = [clueName(scene.puzzle, clue), agreement(scene, fact)];
    const words = { en: `${name.en} ${fits.en}`, ja: `${name.ja}の${fits.ja}` };
    return { words, cites: decidedAround(scene, clue) };
  },
};

/** Why a clue can no longer be met, as plainly as the ring allows. */
export function ringClash(scene: Scene, clue: number): Account {
  const { en, ja } = clueName(scene.puzzle, clue);
  const totals = totalsAt(scene, clue);
  const longest = Math.max(0, ...lengthsAt(scene, clue));
  const run = Math.max(
    ...ringAround(scene.puzzle, clue)
      .filter((cell) => scene.marks[cell] === SHADED)
      .map((cell) => stretchThrough(scene, { clue, cell }, (mark) => mark === SHADED)),
  );
  const blaming = (colour: number, words: Phrase): Account => ({
    words,
    cites: citedAround(scene, clue, colour),
  });
  if (shadedAround(scene, clue) > Math.max(...totals)) {
    return blaming(SHADED, {
      en: `put too many shaded cells around ${en}`,
      ja: `${ja}のまわりの黒マスが多すぎます`,
    });
  }
  if (roomAround(scene, clue) < Math.min(...totals)) {
    return blaming(WHITE, {
      en: `leave ${en} too few cells to shade`,
      ja: `${ja}のまわりの黒マスが足りなくなります`,
    });
  }
  if (longest > 0 && run > longest) {
    return blaming(SHADED, {
      en: `give ${en} a run longer than ${longest}`,
      ja: `${ja}のまわりの黒マスが${longest}個より長く続きます`,
    });
  }
  return {
    words: { en: `leave no way to fit the runs of ${en}`, ja: `${ja}の並びが作れなくなります` },
  };
}

export const COUNTING_TECHNIQUES = [clueMet, clueFill];
export const RING_TECHNIQUES = [edgeClue, runTooLong, gapTooSmall, ringOverlap];
