import { translate } from '../../board/catalogue.js';
import type { say } from './messages.js';

translate<typeof say>('no-touching', 'ja', {
  breach: '黒マスがタテヨコにとなり合っています',
  name: '黒マスのとなり',
  noneBeside: (cells) => `${cells}の黒マスのとなりは塗れません`,
  clash: (cells) => `${cells}の黒マスがとなり合います`,
});
