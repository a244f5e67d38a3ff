import { translate } from '../board/catalogue.js';
import type { say } from './list.js';

translate<typeof say>('genre-list', 'ja', {
  tapa: 'タパ',
  tapaSummary: '数字のまわりをぬって進む、ひとつながりの黒マス',
  nonzeroQuestion: '単独の?は1以上とする',

  kurotto: 'クロット',
  kurottoSummary: '接するかたまりの合計を、丸の数字に合わせる',

  nurimisaki: 'ぬりみさき',
  nurimisakiSummary: '行き止まりが丸だけになる白い道',

  cave: 'バッグ',
  caveSummary: '数字は、白い洞窟の中で見わたせるマスの数',

  kurodoko: '黒どこ',
  kurodokoSummary: 'はなれた黒マスで、丸からの見通しをさえぎる',

  yinyang: 'しろまるくろまる',
  yinyangSummary: '白石も黒石も、それぞれひとつながりに',

  nurikabe: 'ぬりかべ',
  nurikabeSummary: 'ひとつながりの海に、数字の大きさのシマ',

  hitori: 'ひとりにしてくれ',
  hitoriSummary: '同じ列に同じ数字がなくなるまで塗る',

  heyawake: 'へやわけ',
  heyawakeSummary: 'はなれた黒マスを、部屋ごとに数える',

  lits: 'リッツ',
  litsSummary: '部屋ごとに4マスの形を一つ、同じ形は接しない',

  thermometers: '温度計',
  thermometersSummary: '球から順に満たして、各列の数に合わせる',
});
