import { catalogue } from '../../board/catalogue.js';

/** Each genre gives its own examples. */
export const say = catalogue('sight-lessons', {
  fullView:
    'Count the white cells that a number sees already, itself included. Once that is the number, every line of sight has to end where it is: shade the next cell in each direction.',
  allInView:
    'Count every cell that a number could still see, up to shaded cells and the edge. If that is just the number, it needs them all, so they are white.',
  oneDirection:
    'When three directions are closed, all the cells that a number still lacks lie in the fourth. Count them off there.',
  tooFar:
    'One more white cell can open a view onto other white cells behind it. If the number would then see too many, shade the gap. Other numbers are white, so look for one a cell away from a small number.',
  leastReach:
    'Add up the most that a number could see in three directions, and itself. Whatever is still missing must come from the fourth, so that many cells there are white. Large numbers near an edge are the place to start.',
  stopShort:
    'A direction can hold less than it seems to. If looking as far as some cell would run on into white cells and pass the number, the view ends before that cell. Count again with the shorter view, and another direction may have to make up the rest.',
  facing:
    'Two numbers that see each other count the same line of white cells. Work out the least that one needs from that line, and the most that the other allows. If they cannot agree, shade the gap between them.',
  inTheWay:
    'A large number often cannot look as far as a small one in its row or column, because the small one would see too many. Treat that direction as ending early, and count what the others must then give.',
  sharedLine:
    'Numbers that see each other share one line, so they differ only in what they see across it. A small one keeps the line short, and the large one must find the rest across. A large one keeps the line long, and the small one has little left to spend.',
  fewViews:
    'When a number lacks only a few cells, list the ways to share them among its directions. A view cannot end just before a white cell, so some lengths are impossible. A cell that is the same in every way is settled.',
  viewSpoils:
    'Each way to complete a number makes some cells white and shades the ones behind them. Cross out any way that would leave another number with too many or too few, and see what the rest agree on.',
  viewBreaks:
    'Picture each way to complete a number, with the shaded cells that end its views. Cross out any way that breaks a rule about shaded cells or cuts off white ones, and see what the rest agree on.',
});
