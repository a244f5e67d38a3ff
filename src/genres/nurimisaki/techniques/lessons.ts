import { COMMON_LESSONS } from '../../common/lessons.js';
import type { LessonText } from '../../teaching.js';

export const LESSONS: Readonly<Record<string, LessonText>> = {
  'one-exit': {
    text: {
      en: 'A circle is a cape: exactly one of its neighbours is white. As soon as you know that one, shade the others.',
      ja: '丸は岬で、となりの白マスはちょうど一つです。その一つがわかったら、ほかのとなりはすべて塗ります。',
    },
    example: '_ _ _ _ / ? . _ _ / _ _ _ _',
  },
  'last-exit': {
    text: {
      en: 'Every circle has one white neighbour. When shaded cells and the edge have closed all its sides but one, that side is white.',
      ja: '丸には白のとなりが必ず一つあります。黒マスや盤の端で一方を残してふさがれたら、残った向きは白です。',
    },
    example: '_ _ # 2 / _ _ _ _ / _ _ _ _ / _ _ _ _',
  },
  'run-length': {
    text: {
      en: 'Once you know which way a numbered circle runs, count along it, with the circle as 1. Those cells are white, and the next one is shaded unless the edge comes first. The path may still branch or turn at any of them.',
      ja: '数字のある丸の向きがわかったら、丸を1として数えます。そこまでは白で、その次のマスは（盤の外でなければ）黒です。途中のマスから道が曲がったり分かれたりするのはかまいません。',
    },
    example: '_ _ # 2 / _ _ _ . / _ _ _ _ / _ _ _ _',
  },
  'shaded-square': {
    text: {
      en: 'No 2×2 square may be all shaded. Where three cells of a square are shaded, the fourth is white.',
      ja: '黒マスで2×2のかたまりは作れません。2×2のうち3マスが黒なら、残りは白です。',
    },
    example: '_ 2 _ # # / _ _ _ _ # / _ _ _ _ _ / _ _ _ _ _',
  },
  'white-square': {
    text: {
      en: 'No 2×2 square may be all white, and circles count as white. Wherever a path turns or branches, the cell inside the bend is shaded.',
      ja: '白マスで2×2のかたまりは作れません。丸も白マスです。道が曲がったり分かれたりするところでは、内側のマスが黒になります。',
    },
    example: '_ _ . . / ? _ _ . / _ _ _ _',
  },
  'too-short': {
    text: {
      en: 'A numbered circle needs that many cells in a straight line, itself included. If the edge or a shaded cell comes too soon in some direction, the circle cannot go that way, so shade its neighbour on that side.',
      ja: '数字のある丸には、丸を含めてその数だけまっすぐな空きが必要です。盤の端や黒マスが近すぎる向きには進めないので、その側のとなりを塗ります。',
    },
    example: '_ _ _ _ / _ _ _ _ / _ _ _ 4',
  },
  'too-long': {
    text: {
      en: "A run has to stop at exactly its number. If the cell just past that point is white, or is another circle, the run would be too long. Shade the circle's neighbour on that side.",
      ja: '白マスは、数字の長さでちょうど止まらなければなりません。その次のマスが白や丸だと長すぎるので、その側のとなりを塗ります。',
    },
    example: '_ ? _ _ / _ _ _ _ / _ 2 _ _',
  },
  'keep-going': {
    text: {
      en: 'Only circles are dead ends. Any other white cell needs a way in and a way out, so if it has just two sides that are not shaded, both are white. This carries a path round corners and along corridors.',
      ja: '行き止まりになれるのは丸だけです。丸のない白マスには入口と出口が必要なので、黒でない向きが二つだけなら、どちらも白です。角や細い通路では、これで道がどんどん伸びます。',
    },
    example: '_ _ _ . / ? _ _ _ / _ _ _ _',
  },
  'false-cape': {
    text: {
      en: 'A cell without a circle that is closed on three sides could only be a dead end if it were white. That is not allowed, so shade it. The edge closes a side just as a shaded cell does.',
      ja: '三方をふさがれた丸のないマスは、白にすると行き止まりになってしまうので黒です。盤の端も、黒マスと同じようにふさぐ側に数えます。',
    },
    example: '2 _ # _ / _ _ _ _ / _ _ _ _ / _ _ _ _',
  },
  'way-out': {
    text: {
      en: 'All white cells are connected. A group of them that is not yet joined to the rest has to grow, so when it has just one open neighbour, that cell is white.',
      ja: '白マスはすべてひとつながりです。まだほかとつながっていない白マスのまとまりは、となりの空きマスが一つだけなら、そこが白になります。',
    },
    example: '? _ # 3 / _ . _ . / _ _ # 3',
  },
  pocket: {
    text: {
      en: 'An area that shaded cells have closed off cannot reach the other white cells, so none of it can be white. Shade it all. If that would make a shaded 2×2, something earlier is wrong.',
      ja: '黒マスで閉じられた場所は、外の白マスとつながれないので、すべて黒です。それで黒の2×2ができるなら、どこかで間違えています。',
    },
    example: '. . . # / . # . # / . . . # / # # # _',
  },
  bridge: {
    text: {
      en: 'Shaded cells that touch, even at a corner, form a fence. If a fence would part two white cells but for one gap, the path has to use that gap, so it is white.',
      ja: '黒マスは、ななめに接していても白マスをさえぎる柵になります。二つの白マスの間の柵にすき間が一つしかなければ、そこは白です。',
    },
    example: '2 _ # # / _ _ _ _ / # _ _ 2',
  },
  'no-through-circle': {
    text: {
      en: 'A circle has only one white neighbour, so a path can end there but never pass through. When you trace how the white cells can connect, treat circles as part of the fence. That shows pockets and bridges which the shaded cells alone do not.',
      ja: '丸のとなりの白マスは一つだけなので、道は丸で終わることはあっても通り抜けられません。つながりを考えるときは、丸も柵の一部とみなします。黒マスだけでは見えない、閉じた場所や橋が見つかります。',
    },
    example: '_ . _ _ / . _ _ 2 / _ _ ? _',
  },
  'square-entry': {
    text: {
      en: "Every 2×2 square holds a white cell, and a white cell without a circle needs two white neighbours. If each of the square's other open cells has only two free sides, and one of those is always the same cell, that cell is white whichever is chosen.",
      ja: 'どの2×2にも白マスがあり、丸のない白マスには白のとなりが二つ必要です。2×2のほかの空きマスがどれも二方しか開いておらず、その一方がいつも同じマスなら、どれを白にしてもそのマスは白になります。',
    },
    example: '_ _ _ _ / 2 _ _ _ / _ _ _ _ / # _ _ _',
  },
  'no-way-through': {
    text: {
      en: 'A white cell without a circle lies on a path between two of its neighbours. Try each such path. One that makes a white 2×2 or spoils a circle is out. If none is left the cell is shaded, and if all that are left use the same neighbour of a white cell, that neighbour is white.',
      ja: '丸のない白マスは、二つのとなりを結ぶ道の途中にあります。その道を一つずつ試し、白の2×2を作るものや丸の条件をこわすものを除きます。一つも残らなければそのマスは黒です。白マスから残った道がどれも同じとなりを通るなら、そこは白です。',
    },
    example: '_ _ 2 _ / 2 _ _ _ / _ _ _ _',
  },
  'direction-square': {
    text: {
      en: "Picture a circle's whole run in one direction, with its other sides and its far end shaded. If that completes a 2×2 of either colour, as it does when the run lies alongside two white cells, the circle cannot go that way.",
      ja: '丸がある向きへ進んだ形を、ほかの三方と行き止まりの先の黒マスまで含めて思い描きます。二つ並んだ白マスの横を通るなどして2×2ができるなら、その向きには進めません。',
    },
    example: '# 3 _ ? _ / 3 _ . # _ / _ _ . _ _ / _ _ _ _ _ / _ _ _ _ _',
  },
  'direction-circle': {
    text: {
      en: "A run that passes beside another circle, or ends on it, becomes that circle's exit too. Cross out any direction that would give the other circle two exits, no exit, or a run of the wrong length.",
      ja: 'ほかの丸の横を通ったり、丸に行き着いたりする道は、その丸の出口にもなります。相手の出口が二つになる、なくなる、長さが合わなくなる、という向きは除きます。',
    },
    example: '_ _ _ _ / _ _ _ _ / _ _ _ _ / 2 _ _ 4',
  },
  'direction-trap': {
    text: {
      en: "Choosing a direction shades the circle's other sides and the cell past the end of its run. If that would leave a white cell as a dead end without a circle, or cut the white cells in two, the circle cannot go that way.",
      ja: '向きを決めると、丸のほかの三方と、道の先のマスが黒になります。そのせいで丸のない行き止まりができたり、白マスが分断されたりする向きには進めません。',
    },
    example: '_ . . _ / _ _ _ 2 / _ _ _ _',
  },
  'what-if': {
    text: COMMON_LESSONS.whatIf,
    example: '_ _ _ 4 / _ _ _ _ / _ _ _ . / _ _ _ _',
  },
  'case-split': {
    text: COMMON_LESSONS.caseSplit,
    example: '_ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ _ / _ _ _ _ 2',
  },
  'nested-what-if': {
    text: COMMON_LESSONS.nestedWhatIf,
    example: '_ _ _ _ _ / _ _ _ _ _ / ? _ _ _ _ / _ _ _ _ _',
  },
};
