import { COMMON_LESSONS } from '../../common/lessons.js';
import type { LessonText } from '../../teaching.js';

export const LESSONS: Readonly<Record<string, LessonText>> = {
  'clue-met': {
    text: {
      en: "A clue's numbers add up to the count of shaded cells around it. Once that many are shaded, every other cell around it is white. A 0 is complete from the start.",
      ja: '数字の合計は、まわりの黒マスの個数です。その数だけ塗れたら、まわりの残りはすべて白です。0のまわりは最初からすべて白です。',
    },
    example: '_ _ _ _ / _ # # _ / _ 2 _ _',
  },
  'clue-fill': {
    text: {
      en: 'Count the cells around a clue that can still be shaded. If that is exactly what its numbers add up to, shade them all. An 8, a 5 on the edge and a 3 in the corner can be filled at once.',
      ja: '数字のまわりで、まだ塗れるマスを数えます。数字の合計とちょうど同じなら、すべて塗ります。8、辺の5、角の3はすぐに塗れます。',
    },
    example: '_ _ _ _ _ / _ _ _ _ _ / _ _ 5 _ _',
  },
  'shaded-square': {
    text: {
      en: 'No 2×2 square may be all shaded. Wherever the wall turns a corner, three cells of a square are shaded, so the cell inside the bend is white.',
      ja: '黒マスで2×2のかたまりは作れません。黒マスが曲がるところでは2×2のうち3マスが黒なので、内側の1マスは白です。',
    },
    example: '_ _ _ _ / _ # # _ / _ # _ _ / _ _ _ _',
  },
  'way-out': {
    text: {
      en: 'All shaded cells form one wall. A piece that is not yet joined to the rest has to grow, so when it has just one open neighbour, shade that cell. Then look at the longer piece again: it may still have only one way out.',
      ja: '黒マスはすべてひとつながりです。まだほかとつながっていない黒マスは伸びるしかないので、となりの空きマスが一つだけならそこを塗ります。伸ばした先でも、出口がまた一つだけかもしれません。',
    },
    example: '_ _ _ _ / _ _ # _ / # . _ _',
  },
  'edge-clue': {
    text: {
      en: 'On the edge a clue has five cells in a line, and in a corner three, and the ends do not meet. Start there. A 2,2 or a 1,1,1 on the edge and a 1,1 in the corner fit only one way. On the edge, a 4 shades the middle three, a 3 the middle one, and a 1,3 the middle and both ends.',
      ja: '辺の数字のまわりは5マス、角では3マスで、両端はつながりません。まずここから始めます。辺の「2,2」「1,1,1」と角の「1,1」は1通りです。辺の4は中の3マス、3は中央の1マス、「1,3」は中央と両端が黒になります。',
    },
    example: '_ _ _ _ _ / _ _ _ _ _ / _ _ 2,2 _ _',
  },
  'run-too-long': {
    text: {
      en: 'No run around a clue is longer than its largest number. If shading a cell would stretch a run past that, or join two runs into one that is too long, the cell is white.',
      ja: '数字のまわりで続く黒マスは、いちばん大きい数より長くなれません。塗ると並びが長くなりすぎるマスや、二つの並びをつないで長すぎる並びにするマスは白です。',
    },
    example: '_ _ _ _ / _ _ _ _ / _ # 1,1 _',
  },
  'gap-too-small': {
    text: {
      en: "White cells, other clues and the edge cut a clue's ring into gaps. A gap shorter than the clue's smallest number can hold none of its runs, so it is all white.",
      ja: '白マスやほかの数字、盤の端によって、数字のまわりはいくつかのすき間に分かれます。いちばん小さい数より短いすき間にはどの並びも入らないので、すべて白です。',
    },
    example: '_ _ _ _ _ / _ . _ . _ / _ _ 2 _ _ / _ _ _ _ _ / _ _ _ _ _',
  },
  'ring-overlap': {
    text: {
      en: "Slide a clue's runs through every position that the marks around it still allow. A cell that is shaded in all of them is shaded, and a cell that none of them uses is white. Long runs overlap most, so one white cell beside a large clue often settles several others.",
      ja: 'まわりの印に合う並べ方をすべて考えます。どの並べ方でも黒になるマスは黒、どれでも使わないマスは白です。長い並びほど重なりが大きいので、大きい数字のまわりに白が一つあるだけで何マスも決まることがあります。',
    },
    example: '_ _ _ _ _ / _ . _ _ _ / _ _ 5 _ _ / _ _ _ _ _ / _ _ _ _ _',
  },
  pocket: {
    text: {
      en: 'An area that white cells and clues have closed off cannot reach the wall. As long as there is a shaded cell outside it, everything inside is white.',
      ja: '白マスや数字で閉じられた場所は、外の黒マスとつながれません。外に黒マスが一つでもあれば、中はすべて白です。',
    },
    example: '# _ _ _ / _ _ _ . / _ _ . _',
  },
  bridge: {
    text: {
      en: 'White cells that touch, even at a corner, form a fence that the wall cannot cross. If a fence would part two shaded cells but for one gap, the wall has to use that gap, so shade it.',
      ja: '白マスは、ななめに接していても黒マスをさえぎる柵になります。二つの黒マスの間の柵にすき間が一つしかなければ、黒マスは必ずそこを通ります。',
    },
    example: '_ _ . _ _ / # _ _ _ # / _ _ . _ _',
  },
  'ring-square': {
    text: {
      en: 'An arrangement can suit its clue and still complete a shaded 2×2 with cells just outside the ring. Cross out those arrangements, and see what the rest have in common.',
      ja: '数字には合っていても、すぐ外の黒マスと合わせて2×2を作ってしまう並べ方があります。それを除いて、残りの並べ方に共通するマスを探します。',
    },
    example: '_ _ _ _ / _ # _ # / _ 3 _ #',
  },
  'ring-trap': {
    text: {
      en: 'An arrangement also decides which cells around the clue are white. If those would shut in one of its own runs, or part the wall somewhere else, cross it out and see what the rest have in common. This is common near edges and corners.',
      ja: '並べ方を決めると、まわりの白マスも決まります。その白マスが黒マスを閉じこめたり分断したりする並べ方は使えません。残りに共通するマスを探します。辺や角の近くでよく使います。',
    },
    example: '_ _ 1 _ / # _ _ _ / _ _ _ _',
  },
  'shared-cells': {
    text: {
      en: 'Clues that are close share part of their rings, and must agree on it. Try each arrangement of one clue against the other, and cross out those that leave the other no way to fit. A large clue beside a small one is the best place to look.',
      ja: '近くにある二つの数字は、まわりのマスを共有します。一方の並べ方のうち、もう一方を満たせなくなるものを除きます。大きい数字と小さい数字が近いところが狙い目です。',
    },
    example: '_ _ 2 _ / _ _ 2 _ / 1 _ _ _',
  },
  'clue-barrier': {
    text: {
      en: 'To get past a clue, the wall has to run along its ring, and that stretch counts as one run. A clue with short runs therefore blocks a narrow passage as well as a white cell would. If that leaves one route between two parts of the wall, shade it.',
      ja: '黒マスが数字のそばを通り抜けるとき、その部分は数字のまわりの一つの並びになります。短い並びしか持てない数字は、白マスと同じように細い道をふさぎます。残る道が一つなら、そこを塗ります。',
    },
    example: '_ 2 _ _ / _ _ _ _ / # _ _ #',
  },
  'what-if': {
    text: COMMON_LESSONS.whatIf,
    example: '_ _ _ _ / _ _ 4 _ / . _ _ _ / _ . _ _',
  },
  'case-split': {
    text: COMMON_LESSONS.caseSplit,
    example: '_ # _ _ / _ _ _ _ / _ _ 1,1 .',
  },
  'nested-what-if': {
    text: COMMON_LESSONS.nestedWhatIf,
    example: '1 _ _ _ _ / _ _ # _ _ / _ . _ _ 1,2 / _ _ _ # _',
  },
};
