export { sketch } from '../../src/board/sketch.js';
