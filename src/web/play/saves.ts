import { saveSchema } from '../../play/save.js';
import { Shelf } from '../shell/shelf.js';

/** Games, by their puzzle's address. */
export const saves = new Shelf('games', saveSchema);
