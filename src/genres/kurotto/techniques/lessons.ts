import { COMMON_LESSONS } from '../../common/lessons.js';
import type { LessonText } from '../../teaching.js';

export const LESSONS: Readonly<Record<string, LessonText>> = {
  zero: {
    text: {
      en: 'A 0 touches no block, so the four cells beside it are white. The cells at its corners are not affected. Start with these: the white cells hem in the circles nearby.',
      ja: '0の丸は黒マスに接しないので、上下左右は白です。ななめのマスには関係ありません。まず0から始めると、その白マスが近くの丸の行き先を狭めてくれます。',
    },
    example: '_ _ _ / _ 0 _ / _ _ _',
  },
  seal: {
    text: {
      en: 'Once the blocks that touch a circle add up to its number, none of them may grow and no new one may start. Mark white every open cell beside the circle or beside those blocks.',
      ja: '丸に接するかたまりの合計が数字に達したら、もう増やせません。丸のとなりと、そのかたまりのとなりの空きマスをすべて白にします。',
    },
    example: '_ _ _ _ / _ _ _ 2 / _ _ # #',
  },
  fill: {
    text: {
      en: 'Count the cells that a circle can reach without crossing a white cell or another circle. If there are exactly as many as its number, it needs them all.',
      ja: '白マスやほかの丸を通らずに、丸から届くマスを数えます。それが数字とちょうど同じなら、すべて塗ります。',
    },
    example: '_ . _ _ / _ . _ 5 / _ . _ _',
  },
  'sole-exit': {
    text: {
      en: 'A circle that is still short must grow, either from its own sides or from a block that it already touches. If only one open cell borders all of those, shade it, and look again.',
      ja: '数字に足りない丸は、丸のとなりか、すでに接しているかたまりから伸ばすしかありません。伸ばせる空きマスが一つだけならそこを塗り、もう一度見直します。',
    },
    example: '_ _ _ _ / _ _ . _ / _ _ # . / _ . 3 .',
  },
  overshoot: {
    text: {
      en: 'Shading one cell can bring a whole block with it. Before you extend a circle, add up what the new cell would join. If that takes the circle past its number, the cell is white.',
      ja: '1マス塗るだけで、別のかたまりが丸ごとつながることがあります。つながる分を合計して数字を超えるなら、そのマスは白です。',
    },
    example: '2 _ # # / _ _ _ _ / _ _ _ _',
  },
  bottleneck: {
    text: {
      en: 'A circle may have several ways to grow and still depend on one cell. Cover a cell and count what the circle can reach without it. If that is too few, the cell is shaded.',
      ja: '伸ばす先がいくつあっても、欠かせないマスがあることがあります。あるマスを隠して、丸から届くマスを数えます。数字に足りなければ、そのマスは黒です。',
    },
    example: '_ _ . _ / _ . _ _ / _ 5 _ _',
  },
  'capped-block': {
    text: {
      en: "A block that touches a small circle can be no larger than that circle's number, whoever else it serves. So a large circle gets only a little from the small one's side. Add that to the room it has elsewhere; if the sum falls short without some exit, that exit is shaded.",
      ja: '小さい丸に接するかたまりは、その数字より大きくなれません。大きい丸が小さい丸の側からもらえるマスはわずかです。それにほかの空きを足しても、ある出口なしでは足りないなら、その出口は黒です。',
    },
    example: '_ 5 _ _ / 1 _ _ _ / _ _ _ _',
  },
  'few-ways': {
    text: {
      en: 'When a circle is nearly done, list the ways to finish it, each with the white cells that would seal it. A cell that is the same in all of them is settled. The best-known case is a circle that needs one more cell and has two exits: a cell beside both of them is white.',
      ja: '完成が近い丸では、仕上げ方を、まわりを囲む白マスも含めてすべて挙げます。どの方法でも同じ色になるマスは決まります。あと1マスで出口が二つの丸なら、両方の出口に接するマスは白です。',
    },
    example: '1 _ _ _ / _ _ _ _ / _ _ _ _',
  },
  'overfill-neighbour': {
    text: {
      en: 'Blocks count for every circle that they touch. List the ways to finish one circle, cross out those that would give a neighbour too many, and see what the rest have in common.',
      ja: 'かたまりは、接するすべての丸に数えられます。ある丸の仕上げ方のうち、となりの丸が数字を超えるものを除き、残りに共通するマスを探します。',
    },
    example: '_ _ 3 _ / _ _ 2 _ / _ _ _ _',
  },
  'starve-neighbour': {
    text: {
      en: 'Finishing a circle also seals it with white cells. If those would leave a neighbour too little room for its own number, that way is out. See what the other ways have in common.',
      ja: '丸を仕上げると、まわりは白マスで囲まれます。その白マスのせいでとなりの丸が数字に届かなくなる方法は使えません。残りに共通するマスを探します。',
    },
    example: '_ 2 _ # / _ _ _ _ / _ _ 5 _',
  },
  'what-if': {
    text: COMMON_LESSONS.whatIf,
    example: '_ 2 _ _ / _ 5 # _ / _ _ _ _',
  },
  'case-split': {
    text: COMMON_LESSONS.caseSplit,
    example: '_ _ 1 _ / _ _ 6 _ / _ _ # _',
  },
  'nested-what-if': {
    text: COMMON_LESSONS.nestedWhatIf,
    example: '_ _ 3 _ _ / _ _ _ _ 6 / _ _ _ _ _ / _ _ 3 _ _',
  },
};
