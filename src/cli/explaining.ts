import { Option } from 'commander';
import { LANGUAGES } from '../board/language.js';
import { choiceOption } from './options.js';

export function rungOption(): Option {
  return new Option('--rung <rung>', "use only what this rung of the genre's ladder can prove");
}

export function langOption(): Option {
  return choiceOption('--lang <lang>', 'the language of the sentences', LANGUAGES);
}
