import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('lits', {
  roomRule: 'In each room, shade one tetromino: four cells joined by their sides.',
  wallRule: 'All the shaded cells form one wall, joined by their sides.',
  squareRule: 'No 2×2 square is all shaded, so each tetromino is an L, I, T or S.',
  twinRule:
    'Two tetrominoes that share a side differ in shape, however they are turned or mirrored.',
  wall: 'the wall',

  roomRung: 'One room',
  neighbourRung: 'Neighbours',
  wallRung: 'One wall',
});
