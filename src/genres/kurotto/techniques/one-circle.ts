import { counted } from '../../../board/language.js';
import { WHITE } from '../../../board/marks.js';
import { cellList, cellsOf, circleName } from '../../common/words.js';
import type { DirectTechnique } from '../../teaching.js';
import { attachedTo, bordering, exitsOf, roomOf, totalAt } from './blocks.js';

const zero: DirectTechnique = {
  id: 'zero',
  name: { en: 'Zero', ja: '0の丸' },
  kinds: ['seal'],
  takes: (scene, { clue }) => totalAt(scene, clue) === 0,
  tell({ puzzle }, { clue }) {
    const { en, ja } = circleName(puzzle, clue);
    return { words: { en: `${en} touches no shaded cell`, ja: `${ja}は黒マスに接しません` } };
  },
};

const seal: DirectTechnique = {
  id: 'seal',
  name: { en: 'Seal', ja: 'ふたをする' },
  kinds: ['seal'],
  tell(scene, { clue }) {
    const [name, total] = [circleName(scene.puzzle, clue), totalAt(scene, clue)];
    const words = {
      en: `${name.en} already has its ${counted(total, 'shaded cell')} and can take no more`,
      ja: `${name.ja}にはもう黒マスが${total}個あり、これ以上増やせません`,
    };
    return { words, cites: attachedTo(scene, clue) };
  },
};

const fill: DirectTechnique = {
  id: 'fill',
  name: { en: 'Fill', ja: '全部塗る' },
  kinds: ['fill'],
  takes: (scene, { clue }) => roomOf(scene, clue).length === totalAt(scene, clue),
  tell(scene, { clue }) {
    const [name, total] = [circleName(scene.puzzle, clue), totalAt(scene, clue)];
    const words = {
      en: `${name.en} can reach only ${counted(total, 'cell')}, just as many as it needs`,
      ja: `${name.ja}から届くマスは、ちょうど${total}個だけです`,
    };
    return { words, cites: bordering(scene, [clue, ...roomOf(scene, clue)], WHITE) };
  },
};

const soleExit: DirectTechnique = {
  id: 'sole-exit',
  name: { en: 'Sole exit', ja: '出口が一つ' },
  kinds: ['sole-exit'],
  takes: (scene, { clue, cell }) =>
    exitsOf(scene, clue, attachedTo(scene, clue)).every((exit) => exit === cell),
  tell(scene, { clue }) {
    const name = circleName(scene.puzzle, clue);
    const attached = attachedTo(scene, clue);
    const short = totalAt(scene, clue) - attached.length;
    const words = {
      en: `${name.en} still needs ${counted(short, 'cell')} and has only one way to grow`,
      ja: `${name.ja}にはあと${short}マス必要で、伸ばせる先は一つだけです`,
    };
    return { words, cites: [...attached, ...bordering(scene, [clue, ...attached], WHITE)] };
  },
};

const overshoot: DirectTechnique = {
  id: 'overshoot',
  name: { en: 'Merge overshoot', ja: 'つなぐと多すぎる' },
  kinds: ['overshoot'],
  tell(scene, { clue, moves }) {
    const [name, total] = [circleName(scene.puzzle, clue), totalAt(scene, clue)];
    const cells = cellList(scene.puzzle, cellsOf(moves), 'or');
    const words = {
      en: `shading ${cells.en} would join another block to ${name.en} and take it past ${total}`,
      ja: `${cells.ja}を塗ると別のかたまりがつながり、${name.ja}の合計が${total}を超えます`,
    };
    return { words };
  },
};

const bottleneck: DirectTechnique = {
  id: 'bottleneck',
  name: { en: 'Bottleneck', ja: '必ず通るマス' },
  // Inside a what-if, the few cells kept may show a fill or a sole exit only as a bottleneck.
  kinds: ['bottleneck', 'fill', 'sole-exit'],
  tell(scene, { clue, moves }) {
    const [name, total] = [circleName(scene.puzzle, clue), totalAt(scene, clue)];
    const cells = cellList(scene.puzzle, cellsOf(moves), 'or');
    const words = {
      en: `${name.en} could not reach ${counted(total, 'cell')} if ${cells.en} were white`,
      ja: `${cells.ja}が白だと、${name.ja}から届くマスが${total}個に足りません`,
    };
    return { words };
  },
};

export const ONE_CIRCLE_TECHNIQUES = [zero, seal, fill, soleExit, overshoot, bottleneck];
