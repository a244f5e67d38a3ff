import { catalogue } from '../../board/catalogue.js';
import { counted } from '../../board/language.js';

export const say = catalogue('tube-lines', {
  tooLongName: 'Tube too long',
  tooLong: (line: string, need: number, hasSome: boolean) =>
    need < 1
      ? `${line} takes no more`
      : `${line} takes only ${hasSome ? `${need} more` : counted(need, 'shaded cell')}`,
  outOfReach: (limit: string, cells: string, count: number) =>
    `${limit}, so ${cells} ${count > 1 ? 'are' : 'is'} white: too far from the bulb`,
  neededName: 'Tube that a line needs',
  needed: (line: string, target: number, outside: number, tube: string) =>
    `${line} needs ${target}, and can have ${outside > 0 ? `only ${outside}` : 'none'} outside ${tube}`,

  fillingsName: 'A line’s few fillings',
  fillings: (line: string, ways: number) => `${line} can be finished in ${counted(ways, 'way')}`,

  twoLinesName: 'Two lines together',
  needs: (one: string, need: number, other: string, otherNeed: number) =>
    `${one} needs ${need} more and ${other} needs ${otherNeed}`,
  leadOnlyFrom: (bulbs: string, tubes: number, line: string, most: number) =>
    `only the ${tubes > 1 ? 'tubes' : 'tube'} from ${bulbs} can put ${line} ahead, by ${most} at most`,
  noSlack: (line: string) => `every tube must therefore favour ${line} as much as it can`,
  noLead: (one: string, other: string) => `no tube can favour ${one} over ${other}`,
  leadLost: (cell: string, isShaded: boolean, line: string) =>
    `${isShaded ? `leaving ${cell} white` : `shading ${cell}`} would put ${line} too far behind`,
});
