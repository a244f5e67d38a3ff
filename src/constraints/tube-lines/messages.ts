import { catalogue } from '../../board/catalogue.js';
import { counted } from '../../board/language.js';

const lack = (need: number, hasSome: boolean): string =>
  hasSome ? `${need} more` : counted(need, 'shaded cell');

export const say = catalogue('tube-lines', {
  tooLongName: 'Tube too long',
  tooLong: (line: string, need: number, hasSome: boolean, tubes: number) =>
    `${line} takes only ${lack(need, hasSome)}, too few to fill ${tubes > 1 ? 'these tubes' : 'this tube'} further`,
  neededName: 'Tube that a line needs',
  needed: (line: string, need: number, hasSome: boolean, lacks: string) =>
    `${line} needs ${lack(need, hasSome)} and has ${lacks}`,
  onlyOutside: (count: number, tube: string) =>
    `${count === 0 ? 'none' : `only ${count}`} outside ${tube}`,

  fillingsName: 'A line’s few fillings',
  fillings: (line: string, ways: number) => `${line} can be finished in ${counted(ways, 'way')}`,

  twoLinesName: 'Two lines together',
  needs: (one: string, need: number, other: string, otherNeed: number) =>
    `${one} needs ${need} more and ${other} needs ${otherNeed}`,
  leadOnlyFrom: (tubes: string, line: string, most: number) =>
    `only ${tubes} can give ${line} more than the other, by ${most} in all`,
  noLead: (one: string, other: string) => `no tube can give ${one} more than it gives ${other}`,
  leadLost: (cell: string, isShaded: boolean, line: string) =>
    `${isShaded ? `leaving ${cell} white` : `shading ${cell}`} would put ${line} too far behind`,
});
