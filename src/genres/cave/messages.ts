import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('cave', {
  caveRule: 'Shade cells so that the white cells form one connected cave.',
  edgeRule: 'Every block of shaded cells touches the edge of the board.',
  cave: 'the cave',
  connectRung: 'Connection',
  chequerRung: 'Chequered squares',
});
