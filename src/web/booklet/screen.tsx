import './booklet.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../board/language.js';
import type { Puzzle } from '../../board/puzzle.js';
import { BoardPicture } from '../board/picture.js';
import { describe, nameOf } from '../play/labels.js';
import { useOpening } from '../shell/open-dialog.js';
import { currentPuzzle } from '../shell/opening.js';
import { t } from '../shell/phrases.js';
import { warnOf } from '../shell/reading.js';
import { Button } from '../ui/controls.js';
import { addToBooklet, contents, setBooklet } from './contents.js';
import { GenerateForm } from './generate-form.js';
import { PrintForm } from './print-form.js';


const SAY = {
  title: { en: 'Print a booklet', ja: '冊子を作る' },
  about: {
    en: 'A PDF with the rules in front, graded puzzles, and the answers at the back.',
    ja: 'ルール、難易度つきの問題、巻末の解答をまとめたPDFを作ります。',
  },
  add: { en: 'Add puzzles', ja: '問題を加える' },
  paste: { en: 'Paste or open', ja: '貼り付け・ファイル' },
  list: { en: 'A puzzle, or one link a line', ja: '1問、または1行に1つのリンク' },
  current: { en: 'The one I am playing', ja: 'いま解いている問題' },
  pages: { en: 'Lay out', ja: 'レイアウト' },
  count: (count: number) => ({ en: counted(count, 'puzzle'), ja: `${count}問` }),
  empty: { en: 'The puzzles you add appear here.', ja: '加えた問題がここに並びます。' },
  clear: { en: 'Remove all', ja: 'すべて外す' },
  earlier: (number: number) => ({ en: `Move no. ${number} earlier`, ja: `${number}番を前へ` }),
  remove: (number: number) => ({ en: `Remove no. ${number}`, ja: `${number}番を外す` }),
};

function Item({ puzzle, index }: { puzzle: Puzzle; index: number }): JSX.Element {
  const others = (): Puzzle[] => contents.value.toSpliced(index, 1);
  return (
    <li>
      {useMemo(
        () => (
          <BoardPicture puzzle={puzzle} />
        ),
        [puzzle],
      )}
      <p class="small">
        <strong>{index + 1}</strong> {nameOf(puzzle)}{' '}
        <span class="muted">{describe(puzzle, {})}</span>
      </p>
      <div>
        <Button
          kind="quiet"
          icon="back"
          label={t(SAY.earlier(index + 1))}
          disabled={index === 0}
          onClick={() => setBooklet(others().toSpliced(index - 1, 0, puzzle))}
        />
        <Button
          kind="quiet"
          icon="trash"
          label={t(SAY.remove(index + 1))}
          onClick={() => setBooklet(others())}
        />
      </div>
    </li>
  );
}

async function addPasted(text: string, genre?: string): Promise<void> {
  const { readPasted } = await import('./pasted.js');
  const { puzzles, warnings } = await readPasted(text, genre);
  addToBooklet(puzzles);
  warnOf(warnings);
}

export default function BookletScreen(): JSX.Element {
  const pasting = useOpening(addPasted, SAY.list);
  const [puzzles, playing] = [contents.value, currentPuzzle.value];
  return (
    <div class="page stack">
      <div class="stack tight">
        <h1>{t(SAY.title)}</h1>
        <p class="muted">{t(SAY.about)}</p>
      </div>
      <div class="booklet">
        <section class="stack card">
          <h2>{t(SAY.add)}</h2>
          <GenerateForm />
          <div class="row even">
            <Button onClick={pasting.ask}>{t(SAY.paste)}</Button>
            {playing && <Button onClick={() => addToBooklet([playing])}>{t(SAY.current)}</Button>}
          </div>
        </section>
        <section class="stack card">
          <h2>{t(SAY.pages)}</h2>
          <PrintForm />
        </section>
      </div>
      <div class="row spread">
        <h2 aria-live="polite">{t(SAY.count(puzzles.length))}</h2>
        {puzzles.length > 0 && (
          <Button kind="quiet" onClick={() => setBooklet([])}>
            {t(SAY.clear)}
          </Button>
        )}
      </div>
      {puzzles.length === 0 && <p class="muted">{t(SAY.empty)}</p>}
      <ol class="booklet-contents">
        {puzzles.map((puzzle, index) => (
          <Item key={index} puzzle={puzzle} index={index} />
        ))}
      </ol>
      {pasting.dialog}
    </div>
  );
}
