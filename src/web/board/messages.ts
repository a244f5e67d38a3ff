import { catalogue } from '../../board/catalogue.js';

export const say = catalogue('board-view', {
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit the board',
  panByTouch: 'Move with two fingers',
  panByMouse: 'Scroll to move',
  blank: 'blank',
  shaded: 'shaded',
  white: 'white',
  clue: (values: string) => `clue ${values}`,
});
