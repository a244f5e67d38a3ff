import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('count', 'ja', {
  overBreach: '黒マスが数字より多くなっています',
  underBreach: '塗れるマスが数字に足りません',

  metName: '数がそろった',
  met: (place, target) =>
    target === 0 ? `${place}に黒マスは入りません` : `${place}には、もう黒マスが${target}個あります`,
  allMet: (places) => `${places}には、これ以上黒マスは入りません`,
  fillName: '残りを全部塗る',
  fill: (place, target) => `${place}は、残りを全部塗ってちょうど${target}個です`,
  allFill: (places) => `${places}は、残りを全部塗ってちょうど数字どおりです`,

  tooMany: (place, target) => `${place}の黒マスが${target}個を超えます`,
  tooFew: (place, target) => `${place}の黒マスが${target}個に届きません`,
});
