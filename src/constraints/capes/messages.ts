import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('capes', {
  wrongRun: 'The white run from a circle cannot be as long as its number says',
  notACape: 'A circle does not have exactly one white neighbour',
  noCircle: 'A dead end has no circle',
  blame: 'One of the marked empty cells would have to be a dead end, but has no circle.',
  disputed: (length: number) =>
    `A ${length} can never be met, here or on puzz.link. Some solvers read it as a blank circle.`,

  oneExitName: 'One exit',
  lastExitName: 'Last exit',
  runLengthName: 'Measure the run',
  tooShortName: 'Direction too short',
  tooLongName: 'Direction too long',
  keepGoingName: 'In and out',
  falseCapeName: 'Would be a cape',
  noWayThroughName: 'No way through',
  directionSquareName: 'Direction that makes a 2×2',
  directionCircleName: 'Direction that spoils a circle',
  directionTrapName: 'Direction that strands a white',

  oneExit: (circle: string, exit: string) =>
    `${circle} already has its one white neighbour, ${exit}`,
  lastExit: (circle: string) => `${circle} needs a white neighbour and has only one side left`,
  runLength: (circle: string, way: string, length: number) =>
    `${circle} runs ${way}, for exactly ${length} cells counting itself`,
  tooShort: (circle: string, length: number, ways: string) =>
    `${circle} has no room for ${length} white cells going ${ways}`,
  tooLong: (ways: string, circle: string, beyond: string) =>
    `going ${ways}, ${circle} would run on into the white cell at ${beyond} and be too long`,
  keepGoing: (cell: string) =>
    `${cell} is white with no circle and needs two white neighbours, which takes both its free sides`,
  closedIn: (cell: string) =>
    `${cell} has no circle, and is so closed in that a path could only end there`,
  falseCape: (cell: string, cape: string) =>
    `a white ${cell} would make ${cape} a cape without a circle`,
  passage: (cell: string, isWhite: boolean, sides: string) =>
    `${cell} has no circle, so ${isWhite ? '' : 'if white '}it needs two white neighbours, and only ${sides} can be white`,
  noPath: (cell: string) => `no path through ${cell}`,
  pathTo: (exit: string) => `a path through it to ${exit}`,
  pathBetween: (exits: string) => `a path through it between ${exits}`,
  directions: (circle: string, ways: string, _count: number) =>
    `${circle} must run ${ways}, with its other sides shaded`,
  running: (way: string) => `running ${way}`,

  runTooLong: (circle: string) => `make the run from ${circle} too long`,
  runCutShort: (circle: string) => `cut the run from ${circle} short`,
  twoExits: (circle: string) => `give ${circle} two white neighbours`,
  noExit: (circle: string) => `leave ${circle} with no white neighbour`,
  deadEnd: (cell: string) => `make ${cell} a dead end without a circle`,
});
