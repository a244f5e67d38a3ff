import type { JSX } from 'preact';
import { MAX_SIDE, SIDES } from '../../board/geometry.js';
import { MIRROR, orientedPuzzle, QUARTER_TURN } from '../../board/orientation.js';
import { emptyPuzzle, hasReading, withReading } from '../../board/puzzle.js';
import { fitsSize, SYMMETRIES } from '../../board/symmetry.js';
import { genreById } from '../../genres/index.js';
import { captioned, reframed } from '../../set/draft.js';
import { t } from '../shell/phrases.js';
import { Button, Field, Select, Switch } from '../ui/controls.js';
import { SizeFields } from '../ui/number-field.js';
import { bench } from './bench.js';

const UPSIDE_DOWN = { transpose: false, flipRows: true, flipCols: false };

const SAY = {
  title: { en: 'Title', ja: 'タイトル' },
  author: { en: 'Author', ja: '作者' },
  symmetry: { en: 'Place clues symmetrically', ja: 'ヒントの対称配置' },
  none: { en: 'No', ja: 'なし' },
  'half-turn': { en: 'Half turn', ja: '点対称' },
  mirror: { en: 'Left and right', ja: '左右対称' },
  'quarter-turn': { en: 'Quarter turn (square boards)', ja: '90度回転（正方形の盤面）' },
  clear: { en: 'Erase all clues', ja: 'ヒントをすべて消す' },
  move: { en: 'Move all clues', ja: 'ヒント全体を動かす' },
};

const TURNS = [
  { orientation: QUARTER_TURN, name: { en: 'Rotate', ja: '回転' } },
  { orientation: MIRROR, name: { en: 'Mirror', ja: '左右反転' } },
  { orientation: UPSIDE_DOWN, name: { en: 'Flip', ja: '上下反転' } },
];

/** In the order of `SIDES`. */
const MOVES = [
  { sign: '↑', name: { en: 'Move up', ja: '上へ動かす' } },
  { sign: '→', name: { en: 'Move right', ja: '右へ動かす' } },
  { sign: '↓', name: { en: 'Move down', ja: '下へ動かす' } },
  { sign: '←', name: { en: 'Move left', ja: '左へ動かす' } },
];

/** Everything about the draft but its clues. */
export function Tools(): JSX.Element {
  const draft = bench.draft.value;
  const { puzzle } = draft;
  return (
    <div class="stack">
      <div class="pair">
        {(['title', 'author'] as const).map((caption) => (
          <Field key={caption} label={t(SAY[caption])}>
            <input
              value={puzzle[caption] ?? ''}
              onInput={(event) =>
                bench.update(captioned(bench.draft.value, caption, event.currentTarget.value))
              }
            />
          </Field>
        ))}
      </div>
      <SizeFields
        size={puzzle}
        min={1}
        max={MAX_SIDE}
        onChange={(size) => bench.reshape(reframed(puzzle, size))}
      />
      <Select
        label={t(SAY.symmetry)}
        value={draft.symmetry}
        options={SYMMETRIES.map((value) => ({
          value,
          text: t(SAY[value]),
          disabled: !fitsSize(value, puzzle),
        }))}
        onChange={(symmetry) => bench.update({ ...draft, symmetry })}
      />
      <div class="row even">
        {TURNS.map(({ orientation, name }) => (
          <Button key={name.en} onClick={() => bench.reshape(orientedPuzzle(puzzle, orientation))}>
            {t(name)}
          </Button>
        ))}
      </div>
      <div class="field" role="group" aria-label={t(SAY.move)}>
        <span>{t(SAY.move)}</span>
        <div class="row even">
          {MOVES.map(({ sign, name }, side) => (
            <Button
              key={sign}
              label={t(name)}
              onClick={() => bench.reshape(reframed(puzzle, puzzle, SIDES[side]))}
            >
              {sign}
            </Button>
          ))}
        </div>
      </div>
      {genreById(puzzle.genre).readings.map(({ id, description }) => (
        <Switch
          key={id}
          label={t(description)}
          checked={hasReading(puzzle, id)}
          onChange={(on) => bench.edit(withReading(puzzle, id, on))}
        />
      ))}
      <Button
        icon="trash"
        onClick={() => bench.edit({ ...puzzle, ...emptyPuzzle(puzzle.genre, puzzle) })}
      >
        {t(SAY.clear)}
      </Button>
    </div>
  );
}
