import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('cave', {
  caveRule: 'Shade cells so that the white cells form one connected cave.',
  edgeRule: 'Every block of shaded cells touches the edge of the board.',
  cave: 'the cave',
  connectRung: 'Connection',
  chequerRung: 'Chequered squares',
  whiteCornerName: 'White at a corner',
  mustSeeOne: (clue: string, sides: string) =>
    `${clue} must see ${sides}, or a 2×2 would be chequered`,
  cannotAlsoSee: (cells: string) => `it cannot afford ${cells} as well`,
});
