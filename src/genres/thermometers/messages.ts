import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('thermometers', {
  tubeRule:
    'Shade each tube from its bulb, without a gap. It may stay empty or be full. A cell in no tube stays white.',
  countRule: 'A number outside the board counts the shaded cells in its row or column.',

  countRung: 'Counting',
  lengthRung: 'Tube lengths',
});
