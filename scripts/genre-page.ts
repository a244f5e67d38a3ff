import { format, resolveConfig } from 'prettier';
import { genreInfo } from '../src/api/genre-info.js';
import type { Marks } from '../src/board/marks.js';
import type { Puzzle } from '../src/board/puzzle.js';
import { boardText } from '../src/draw/terminal.js';
import { lessonsOf } from '../src/explain/lessons.js';
import type { Genre } from '../src/genres/genre.js';
import { entryOf } from '../src/genres/index.js';
import { sketch } from '../src/genres/sketch.js';
import { rungsOf } from '../src/solve/rungs.js';

const LEVELS = { basic: 'Basic techniques', advanced: 'Advanced techniques' };

const board = (puzzle: Puzzle, marks: Marks): string =>
  ['```text', boardText(puzzle, marks), '```'].join('\n');

export const pageFile = ({ id }: Genre): string => `docs/genres/${id}.md`;

/** A genre's page of the manual, made from its declaration and its lessons. */
export async function genrePage(genre: Genre): Promise<string> {
  const { id, name, rules, techniques, readings } = genreInfo(genre, 'en');
  const lessons = await lessonsOf(id);
  const solved = sketch(id, genre.figures.solved);
  const ids = [id, ...(entryOf(id).aliases ?? [])].map((word) => `\`${word}\``);
  const section = ([level, heading]: [string, string]): string[] => [
    `## ${heading}`,
    ...lessons
      .filter((_, index) => techniques[index].level === level)
      .flatMap(({ technique, name, text, puzzle, marks, step }) => [
        `### ${name.en} (\`${technique}\`)`,
        text.en,
        board(puzzle, marks),
        `> ${step.text.en}`,
      ]),
  ];
  const blocks = [
    '<!-- Made by `npm run docs` from the genre’s declaration. -->',
    `# ${name}`,
    `${genre.wording.summary.en}. In links and commands it is ${ids.join(' or ')}.`,
    '## Rules',
    rules.map((rule) => `- ${rule}`).join('\n'),
    board(solved.puzzle, solved.marks),
    ...readings.map((it) => `A puzzle may be set under \`${it.id}\`: ${it.description}.`),
    '## Rungs',
    rungsOf(id)
      .map((rung, index) => `${index + 1}. \`${rung.id}\`: ${rung.name.en}`)
      .join('\n'),
    ...Object.entries(LEVELS).flatMap(section),
    'Past these come the [general techniques](../techniques.md#which-step-comes-next), which every genre shares.',
  ];
  const filepath = pageFile(genre);
  return format(blocks.join('\n\n'), { ...(await resolveConfig(filepath)), filepath });
}
