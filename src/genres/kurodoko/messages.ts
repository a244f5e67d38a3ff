import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('kurodoko', {
  apartRule: 'Shade cells so that no two shaded cells share a side.',
  connectRule: 'The white cells stay connected.',
  connectRung: 'Connection',
  diagonalName: 'A number’s diagonal',
  diagonal: (corner: string, sides: string, clue: string) =>
    `shading ${corner} would make ${sides} white, too many for ${clue}`,
});
