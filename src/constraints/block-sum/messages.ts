import { catalogue } from '../../board/catalogue.js';
import { counted } from '../../board/language.js';

export const say = catalogue('block-sum', {
  tooLarge: 'A circle touches more shaded cells than its number',
  tooSmall: 'A circle has no room to reach its number',

  zeroName: 'Zero',
  sealName: 'Seal',
  fillName: 'Fill',
  soleExitName: 'Sole exit',
  overshootName: 'Merge overshoot',
  bottleneckName: 'Bottleneck',
  fewWaysName: 'Few ways to finish',
  overfillNeighbourName: 'Too much for a neighbour',
  starveNeighbourName: 'Shutting a neighbour in',
  cappedBlockName: 'Capped by a smaller circle',

  zero: (circle: string) => `${circle} touches no shaded cell`,
  seal: (circle: string, total: number) =>
    `${circle} already has its ${counted(total, 'shaded cell')} and can take no more`,
  fill: (circle: string, total: number) =>
    `${circle} can reach only ${counted(total, 'cell')}, just as many as it needs`,
  soleExit: (circle: string, short: number) =>
    `${circle} still needs ${counted(short, 'cell')} and has only one way to grow`,
  overshoot: (cells: string, circle: string, total: number) =>
    `shading ${cells} would join another block to ${circle} and take it past ${total}`,
  bottleneck: (circle: string, total: number, cells: string) =>
    `${circle} could not reach ${counted(total, 'cell')} if ${cells} were white`,
  completions: (circle: string, count: number) =>
    `${circle} can be finished and sealed in just ${counted(count, 'way')}`,
  capped: (
    small: string,
    large: string,
    most: number,
    spent: number,
    exit: string,
    clear: number,
    total: number,
  ) =>
    `blocks that touch ${small} can give ${large} at most ${counted(most, 'cell')}${spent > 0 ? `, with ${spent} already used out of its reach` : ''}. Without ${exit} it could reach ${clear > 0 ? `only ${clear}` : 'no'} more, which makes ${most + clear} and not ${total}`,

  overfull: (circle: string, total: number) =>
    `give ${circle} more than ${counted(total, 'shaded cell')}`,
  starved: (circle: string, total: number) =>
    `leave ${circle} without room for ${counted(total, 'shaded cell')}`,
});
