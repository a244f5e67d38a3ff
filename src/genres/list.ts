import { catalogue } from '../board/catalogue.js';
import type { Phrase } from '../board/language.js';

/** Another way to read a genre's rules, which a puzzle can carry. */
export interface Reading {
  readonly id: string;
  readonly description: Phrase;
}

/** What is known of a genre without loading it. */
export interface GenreEntry {
  /** Its name in links and on the command line. */
  readonly id: string;
  /** Other names that are read as `id`. */
  readonly aliases?: readonly string[];
  readonly name: Phrase;
  /** The idea of it, in one line. */
  readonly summary: Phrase;
  /** The disputed readings that users may switch on. */
  readonly readings?: readonly Reading[];
  /** Set where puzz.link lacks the genre, so that its links are Shadewright's alone. */
  readonly ownLink?: true;
  load(): Promise<unknown>;
}

export const say = catalogue('genre-list', {
  tapa: 'Tapa',
  tapaSummary: 'One wall, winding past clues that list its runs',
  nonzeroQuestion: 'A lone ? is at least 1',

  kurotto: 'Kurotto',
  kurottoSummary: 'Blocks that add up to the circles they touch',

  nurimisaki: 'Nurimisaki',
  nurimisakiSummary: 'A white path whose only dead ends are circles',

  cave: 'Cave',
  caveSummary: 'One white cave, with numbers that count what they see',

  kurodoko: 'Kurodoko',
  kurodokoSummary: 'Lone shaded cells that cut short each circle’s view',

  yinyang: 'Yin-Yang',
  yinyangSummary: 'Black and white stones, each in one winding group',

  nurikabe: 'Nurikabe',
  nurikabeSummary: 'Numbered islands in one connected sea',

  hitori: 'Hitori',
  hitoriSummary: 'Shade out numbers until none repeats in a line',

  heyawake: 'Heyawake',
  heyawakeSummary: 'Lone shaded cells, counted room by room',

  lits: 'LITS',
  litsSummary: 'One tetromino a room, and no twins touching',

  thermometers: 'Thermometers',
  thermometersSummary: 'Fill tubes from the bulb to match each line’s count',
});

/** In the order in which they are offered. */
export const GENRE_LIST: readonly GenreEntry[] = [
  {
    id: 'tapa',
    name: say.tapa,
    summary: say.tapaSummary,
    readings: [{ id: 'nonzero-question', description: say.nonzeroQuestion }],
    load: () => import('./tapa/index.js'),
  },
  {
    id: 'kurotto',
    name: say.kurotto,
    summary: say.kurottoSummary,
    load: () => import('./kurotto/index.js'),
  },
  {
    id: 'nurimisaki',
    name: say.nurimisaki,
    summary: say.nurimisakiSummary,
    load: () => import('./nurimisaki/index.js'),
  },
  {
    id: 'cave',
    aliases: ['bag', 'corral'],
    name: say.cave,
    summary: say.caveSummary,
    load: () => import('./cave/index.js'),
  },
  {
    id: 'kurodoko',
    aliases: ['kuromasu'],
    name: say.kurodoko,
    summary: say.kurodokoSummary,
    load: () => import('./kurodoko/index.js'),
  },
  {
    id: 'yinyang',
    aliases: ['yin-yang'],
    name: say.yinyang,
    summary: say.yinyangSummary,
    load: () => import('./yinyang/index.js'),
  },
  {
    id: 'nurikabe',
    name: say.nurikabe,
    summary: say.nurikabeSummary,
    load: () => import('./nurikabe/index.js'),
  },
  {
    id: 'hitori',
    name: say.hitori,
    summary: say.hitoriSummary,
    load: () => import('./hitori/index.js'),
  },
  {
    id: 'heyawake',
    aliases: ['heyawacky'],
    name: say.heyawake,
    summary: say.heyawakeSummary,
    load: () => import('./heyawake/index.js'),
  },
  {
    id: 'lits',
    name: say.lits,
    summary: say.litsSummary,
    load: () => import('./lits/index.js'),
  },
  {
    id: 'thermometers',
    aliases: ['thermometer'],
    name: say.thermometers,
    summary: say.thermometersSummary,
    ownLink: true,
    load: () => import('./thermometers/index.js'),
  },
];
