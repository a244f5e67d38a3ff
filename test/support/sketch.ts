export { sketch } from '../../src/genres/sketch.js';
