import { catalogue } from '../../board/catalogue.js';
import { counted } from '../../board/language.js';

export const say = catalogue('ring-runs', {
  breach: 'The cells around a clue cannot match it',

  clueMetName: 'Clue complete',
  clueFillName: 'Just enough room',
  edgeClueName: 'Edge or corner clue',
  runTooLongName: 'Run too long',
  gapTooSmallName: 'Gap too small',
  ringOverlapName: 'What every arrangement shares',
  ringSquareName: 'Arrangement that makes a 2×2',
  ringTrapName: 'Arrangement that traps the wall',
  sharedCellsName: 'Two clues sharing cells',
  clueBarrierName: 'A clue blocks the way',

  oneWay: 'fits in only one way',
  waysAgree: (ways: number, options: readonly string[], count: number, cells: string) =>
    `fits in only ${ways} ways${options.length > 0 ? ` (${options.join('; or ')})` : ''}, which agree on ${count > 1 ? `${count} cells` : 'one cell'}`,
  allowsNone: (clue: string) => `${clue} allows no shaded cell around it`,
  clueMet: (clue: string, count: number) =>
    `${clue} already has its ${counted(count, 'shaded cell')}`,
  clueFill: (clue: string, room: number) =>
    `${clue} needs ${counted(room, 'shaded cell')} and has room for exactly that many`,
  edgeClue: (clue: string, room: number, fits: string) =>
    `the edge leaves ${clue} just ${counted(room, 'cell')}, where it ${fits}`,
  runTooLong: (cells: string, clue: string, longest: number) =>
    `shading ${cells} would give ${clue} a run longer than ${longest}`,
  gapTooSmall: (clue: string, shortest: number, cells: string) =>
    `around ${clue}, there is no room for a run of ${shortest} through ${cells}`,
  overlap: (clue: string, fits: string) => `${clue} ${fits}`,
  arrangements: (clue: string, count: number) =>
    `${clue} has ${counted(count, 'possible arrangement')}`,
  barrier: (ends: string, gap: string, clue: string) =>
    `the shaded cells at ${ends} must connect, by ${gap} or past ${clue}. No run that this clue can have would carry the wall past it`,

  tooMany: (clue: string) => `put too many shaded cells around ${clue}`,
  tooFew: (clue: string) => `leave ${clue} too few cells to shade`,
  tooLong: (clue: string, longest: number) => `give ${clue} a run longer than ${longest}`,
  noFit: (clue: string) => `leave no way to fit the runs of ${clue}`,
});
