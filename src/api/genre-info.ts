import type { GenreId, RungId, TechniqueId } from '../board/ids.js';
import type { Language } from '../board/language.js';
import { techniquesOf } from '../explain/lessons.js';
import type { Genre } from '../genres/genre.js';
import { entryOf } from '../genres/index.js';
import { rungsOf } from '../solve/rungs.js';

export interface TechniqueInfo {
  readonly id: TechniqueId;
  readonly name: string;
  /** `basic` reads one rule directly, `advanced` is the genre's own, and `general` supposes. */
  readonly level: 'basic' | 'advanced' | 'general';
}

export interface GenreInfo {
  readonly id: GenreId;
  readonly name: string;
  /** Other names that are read as `id`. */
  readonly aliases: readonly string[];
  /** A sentence each. */
  readonly rules: readonly string[];
  /** Lowest first. */
  readonly rungs: readonly RungId[];
  /** Simplest first. */
  readonly techniques: readonly TechniqueInfo[];
  /** Other readings of the rules, which a puzzle's `readings` may name. */
  readonly readings: readonly { readonly id: string; readonly description: string }[];
}

export function genreInfo(genre: Genre, lang: Language): GenreInfo {
  const { id, wording, teaching, readings } = genre;
  const levelOf = (technique: string): TechniqueInfo['level'] => {
    if (teaching.direct.some(({ id }) => id === technique)) return 'basic';
    return teaching.advanced.some(({ id }) => id === technique) ? 'advanced' : 'general';
  };
  return {
    id,
    name: wording.name[lang],
    aliases: [...(entryOf(id).aliases ?? [])],
    rules: wording.rules.map((rule) => rule[lang]),
    rungs: rungsOf(id).map((rung) => rung.id),
    techniques: techniquesOf(id).map(({ id, name }) => ({
      id,
      name: name[lang],
      level: levelOf(id),
    })),
    readings: readings.map(({ id, description }) => ({ id, description: description[lang] })),
  };
}
