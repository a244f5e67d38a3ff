import { translate } from '../../board/catalogue.js';
import type { say } from './lessons.js';

translate<typeof say>('connected-lessons', 'ja', {
  whiteWayOut:
    '白マスはすべてつながります。まだほかとつながっていない白マスのかたまりは伸びるしかないので、となりの未確定マスが一つだけなら、そこは白です。',
  diagonalChain:
    '黒マスはタテヨコには並べませんが、ななめには並べます。その間を白マスは通れません。外周から伸びるななめの鎖をたどりましょう。鎖どうしをつなぐマスや、鎖をもう一度外周につなぐマスは、塗ると盤面が二つに分かれるので白です。',
  diagonalLoop:
    'ななめに並んだ黒マスの鎖が輪になると、内側の白マスが閉じこめられます。同じ鎖に二つの角で接するマスは白です。',
});
