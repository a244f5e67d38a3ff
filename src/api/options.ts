import { refuseOption } from '../board/errors.js';
import { LANGUAGES, type Language } from '../board/language.js';

export function oneOf<Choice>(name: string, choices: readonly Choice[], value: Choice): Choice {
  if (choices.includes(value)) return value;
  refuseOption(`${name} must be one of ${choices.join(', ')}, not ${value}`);
}

export function validateLanguage(lang: Language = 'en'): Language {
  if (LANGUAGES.includes(lang)) return lang;
  refuseOption(`lang must be ${LANGUAGES.join(' or ')}, not ${lang}`);
}

export function assertPositive(name: string, value: number | undefined): void {
  if (value === undefined || (typeof value === 'number' && value > 0)) return;
  const given = typeof value === 'string' ? `the text "${value}"` : value;
  refuseOption(`${name} must be a number above 0, not ${given}`);
}
