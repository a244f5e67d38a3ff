import './booklet.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Puzzle } from '../../board/puzzle.js';
import { BoardPicture } from '../board/picture.js';
import { currentPuzzle } from '../shell/opening.js';
import { counted, t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { notifyWarnings, PasteForm, useOffers, type Offer } from '../ui/paste-form.js';
import { puzzleName } from '../ui/puzzle-name.js';
import { addToBooklet, contents } from './contents.js';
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
  list: {
    en: 'One puzzle, or a list with a link on each line.',
    ja: '1問、または1行に1つずつURLを並べたリスト。',
  },
  take: { en: 'Add', ja: '加える' },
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
        <strong>{index + 1}</strong> {puzzleName(puzzle)}
      </p>
      <div>
        <Button
          kind="quiet"
          icon="back"
          label={t(SAY.earlier(index + 1))}
          disabled={index === 0}
          onClick={() => (contents.value = others().toSpliced(index - 1, 0, puzzle))}
        />
        <Button
          kind="quiet"
          icon="trash"
          label={t(SAY.remove(index + 1))}
          onClick={() => (contents.value = others())}
        />
      </div>
    </li>
  );
}

export default function BookletScreen(): JSX.Element {
  const pasting = useSignal<{ offer?: Offer }>();
  const [puzzles, playing] = [contents.value, currentPuzzle.value];
  useOffers((offer) => (pasting.value = { offer }));
  const take = async (text: string, genre?: string): Promise<void> => {
    const { readPasted } = await import('./pasted.js');
    const read = await readPasted(text, genre);
    addToBooklet(read.puzzles);
    notifyWarnings(read.warnings);
    pasting.value = undefined;
  };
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
            <Button onClick={() => (pasting.value = {})}>{t(SAY.paste)}</Button>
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
          <Button kind="quiet" onClick={() => (contents.value = [])}>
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
      {pasting.value && (
        <Dialog title={t(SAY.add)} onClose={() => (pasting.value = undefined)}>
          <p>{t(SAY.list)}</p>
          <PasteForm action={t(SAY.take)} offer={pasting.value.offer} take={take} />
        </Dialog>
      )}
    </div>
  );
}
