import { catalogue } from '../board/catalogue.js';

/** Leaves a cell's name, and a word such as LITS, as it is. */
const lowerFirst = (text: string): string =>
  text.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());

const unstopped = (sentence: string): string => sentence.replace(/\.$/, '');

const CLUE_NAME = /\b([Tt]he) (circle|[\d,?]+) at (r\d+c\d+)/g;

/** After its first mention, "the 5 at r2c7" is "the 5", unless the text speaks of another 5. */
function withShortNames(text: string): string {
  const names = [...text.matchAll(CLUE_NAME)];
  return text.replace(CLUE_NAME, (name, the: string, what: string, at: string, index: number) => {
    const alike = names.filter((other) => other[2] === what);
    const isClear = alike[0].index < index && alike.every((other) => other[3] === at);
    return isClear ? `${the} ${what}` : name;
  });
}

const PLACE = /r\d+c\d+(?:–r\d+c\d+)?/;

/** "make a 2×2 at A or B", for clauses that differ only in a place. */
function eitherOf(clauses: readonly string[]): string {
  const places = new Map<string, string[]>();
  for (const clause of new Set(clauses)) {
    const frame = clause.replace(PLACE, '\0');
    places.set(frame, [...(places.get(frame) ?? []), PLACE.exec(clause)?.[0] ?? '']);
  }
  const merged = Array.from(places, ([frame, found]) => frame.replace('\0', found.join(' or ')));
  return merged.join(', or ');
}

const waysWith = (count: number): string => (count === 1 ? 'the only way' : 'every way');

export const say = catalogue('explain', {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
  extreme: 'Extreme',

  whatIfName: 'What-if',
  caseSplitName: 'Case split',
  nestedWhatIfName: 'What-if inside a what-if',
  searchName: 'Search',
  supposeName: 'Suppose',
  contradictionName: 'Contradiction',
  recallName: 'Remembered fact',

  lookAt: (what: string) => `Look at ${what}.`,
  lookAround: (cell: string) => `Look around ${cell}.`,
  conclusion: (moves: string) => `So ${moves}.`,
  therefore: (reason: string, moves: string) => `${reason}, so ${moves}`,
  likewise: (sentence: string, cells: string) => `${sentence}, then likewise ${cells}`,
  argument: (sentences: readonly string[]) => withShortNames(sentences.join(' ')),

  suppose: (moves: string) => `suppose ${moves}`,
  then: (sentence: string) => `Then ${lowerFirst(sentence)}`,
  but: (clash: string) => `but that would ${clash}`,
  inner: (argument: string) => `[${argument}]`,
  case: (number: number, argument: string) => `Case ${number}: ${lowerFirst(argument)}`,

  either: (clashes: readonly string[]) => eitherOf(clashes),
  namedWaysFail: (ways: readonly string[], clash: string) => `${ways.join(' or ')} would ${clash}`,
  waysWithFail: (count: number, cell: string, colour: string, clash: string) =>
    `${waysWith(count)} with ${cell} ${colour} would ${clash}`,
  waysWithoutFail: (count: number, cell: string, colour: string, clash: string) =>
    `${waysWith(count)} that does not make ${cell} ${colour} would ${clash}`,
  othersFail: (dropped: number, kept: number, clash: string) =>
    `${dropped === 1 ? 'one' : `all but ${kept === 1 ? 'one' : kept}`} would ${clash}`,
  restAgree: (kept: number) => (kept === 2 ? 'the other two agree' : `the other ${kept} agree`),
  allAgree: (ways: number, named: readonly string[]) =>
    named.length > 0
      ? `it comes to the same whether by ${named.join(', or by ')}`
      : `all ${ways} have something in common`,

  notBoth: (cells: string, colour: string) => `${cells} cannot both be ${colour}`,
  notWith: (one: string, colour: string, other: string, otherColour: string) =>
    `${one} cannot be ${colour} with ${other} ${otherColour}`,
  keep: (text: string, fact: string) => `${text} This also shows that ${fact}.`,
  recalled: (step: number, fact: string) => `by step ${step}, ${unstopped(fact)}`,
  against: (recalled: string) => `but ${recalled}`,

  search:
    'No short argument was found here, but a full search shows that the other colour leads to no answer.',

  solved: 'The puzzle is solved.',
  stuck: 'This rung can prove nothing more from here.',
  multiple: 'The puzzle has more than one answer, and they disagree on every cell that is left.',
  none: 'The puzzle has no answer.',
  unknown: 'The limit on effort was reached before the next step was found.',

  wrong: (cells: string, count: number) => `${cells} ${count > 1 ? 'are' : 'is'} wrong.`,
  noAnswerKeeps: (cells: string) =>
    `No answer keeps all of these marks; one keeps all but ${cells}.`,
  beyondRung: (cell: string) => `This rung cannot prove ${cell}.`,
  disputed: (cell: string) => `The puzzle has more than one answer, and they disagree on ${cell}.`,
  given: (cell: string) => `${cell} holds a clue or is given, so there is nothing to prove`,
  caseHeading: (number: number) => `Case ${number}:`,
  someWaysDo: (ways: number, moves: string) =>
    `in ${ways === 1 ? 'one' : ways} of them ${moves} already`,
  tryWay: (way: string) => `try ${way}`,
});
