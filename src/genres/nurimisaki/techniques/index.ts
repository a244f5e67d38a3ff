import { cellName } from '../../../board/geometry.js';
import type { Phrase } from '../../../board/language.js';
import { SHADED, WHITE } from '../../../board/marks.js';
import type { Contradiction } from '../../../engine/cause.js';
import {
  connectionTechniques,
  splitClash,
  squareClash,
  squareTechnique,
} from '../../common/techniques.js';
import { circleName } from '../../common/words.js';
import type { Account, Scene, Teaching } from '../../teaching.js';
import { lastExit, oneExit, runLength, tooLong, tooShort } from './capes.js';
import { deadEndClash, noThroughCircle, withoutCircles } from './dead-ends.js';
import { DIRECTION_TECHNIQUES, directions } from './directions.js';
import { circleToReach, falseCape, keepGoing, NO_WAY_THROUGH, passages } from './passages.js';
import { SQUARE_ENTRY, squareEntries } from './squares.js';

function capeClash({ puzzle, marks }: Scene, { kind, clue, because }: Contradiction): Phrase {
  const { en, ja } = circleName(puzzle, clue);
  const allWhite = because.every((cell) => marks[cell] === WHITE);
  if (kind === 'run') {
    return allWhite
      ? { en: `make the run from ${en} too long`, ja: `${ja}から続く白マスが長すぎます` }
      : { en: `cut the run from ${en} short`, ja: `${ja}から続く白マスが足りなくなります` };
  }
  return allWhite
    ? { en: `give ${en} two white neighbours`, ja: `${ja}のとなりの白マスが二つになります` }
    : { en: `leave ${en} with no white neighbour`, ja: `${ja}のとなりに白マスがなくなります` };
}

function passageClash(scene: Scene, { clue, because }: Contradiction): Account {
  const at = cellName(scene.puzzle, clue);
  const words = {
    en: `make ${at} a dead end without a circle`,
    ja: `${at}が丸のない行き止まりになります`,
  };
  return { words, cites: circleToReach(scene, because, clue) };
}

export const nurimisakiTeaching: Teaching = {
  extraRules: ['passage', 'dead-end'],
  direct: [
    oneExit,
    lastExit,
    runLength,
    squareTechnique('shaded-square', { en: 'No shaded 2×2', ja: '黒の2×2禁止' }, SHADED),
    squareTechnique('white-square', { en: 'No white 2×2', ja: '白の2×2禁止' }, WHITE),
    tooShort,
    tooLong,
    keepGoing,
    falseCape,
    ...connectionTechniques(WHITE, { en: 'the white area', ja: '白マス' }).map(withoutCircles),
    noThroughCircle,
  ],
  sightings: squareEntries,
  advanced: [SQUARE_ENTRY, NO_WAY_THROUGH, ...DIRECTION_TECHNIQUES],
  choices: [directions, passages],
  nameClue: circleName,

  tellClash(scene, clash) {
    if (clash.kind === 'window') return squareClash(scene, clash);
    if (['blank', 'passage'].includes(clash.kind)) return passageClash(scene, clash);
    if (['cape', 'run'].includes(clash.kind)) return { words: capeClash(scene, clash) };
    if (clash.kind.startsWith('dead-end')) return deadEndClash(scene, clash);
    return splitClash(scene, clash, WHITE);
  },

  lessons: async () => (await import('./lessons.js')).LESSONS,
};
