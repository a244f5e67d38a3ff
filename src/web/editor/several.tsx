import type { JSX } from 'preact';
import { counted } from '../../board/language.js';
import { cellsMarked, OPEN } from '../../board/marks.js';
import { withChanges } from '../../set/draft.js';
import type { Remedy } from '../../set/remedies.js';
import { t } from '../shell/phrases.js';
import { Button, Choice } from '../ui/controls.js';
import { useShortcuts } from '../ui/listen.js';
import type { Analysis } from './analysis.js';
import { bench } from './bench.js';
import { changeText } from './change-text.js';
import { flipAnswers, previewed, severalView, VIEW_WORDS } from './view.js';

/** A longer list of changes is cut short, and the rest left to the preview. */
const MOST_SPELT_OUT = 3;

const SAY = {
  open: (count: number) => ({
    en: `The answers differ in ${counted(count, 'cell')}. “Shared” marks any cell that is the same in all of them.`,
    ja: `解によって${count}マスが異なります。「共通」は、どの解でも同じになるマスを示します。`,
  }),
  seek: { en: 'Make it unique', ja: '唯一解にする' },
  proved: {
    en: 'Each of these is proved to leave one answer.',
    ja: 'どの案も、唯一解になることを確認済みです。',
  },
  seeking: { en: 'Looking for changes…', ja: '変更案を探しています…' },
  nothing: {
    en: 'No change that works was found. Alter a clue near the open cells, and ask again.',
    ja: '唯一解になる変更は見つかりませんでした。未定のマスの近くのヒントを変えて、もう一度お試しください。',
  },
  more: (count: number) => ({ en: `and ${count} more`, ja: `ほか${count}マス` }),
  preview: { en: 'Preview', ja: '見る' },
  apply: { en: 'Apply', ja: '適用' },
};

export function Several({ analysis }: { analysis: Analysis }): JSX.Element {
  const { shared } = analysis.findings.value;
  const remedies = analysis.remedies.value;
  useShortcuts({ f: flipAnswers });
  return (
    <>
      <Choice
        label={t(VIEW_WORDS.show)}
        value={severalView.value}
        options={(['shared', 'first', 'second', 'own'] as const).map((value) => ({
          value,
          text: t(VIEW_WORDS[value]),
        }))}
        onChange={(view) => {
          previewed.value = undefined;
          severalView.value = view;
        }}
      />
      <p>{shared ? t(SAY.open(cellsMarked(shared, OPEN).length)) : '\u00a0'}</p>
      {remedies ? (
        <section class="stack tight" aria-label={t(SAY.seek)}>
          <h2>{t(SAY.seek)}</h2>
          <p class="muted small" role="status">
            {t(
              analysis.seeking.value ? SAY.seeking : remedies.length > 0 ? SAY.proved : SAY.nothing,
            )}
          </p>
          <ul class="entries">
            {remedies.map((remedy) => (
              <RemedyRow key={JSON.stringify(remedy.changes)} remedy={remedy} />
            ))}
          </ul>
        </section>
      ) : (
        <Button icon="hint" onClick={() => analysis.seekRemedies()}>
          {t(SAY.seek)}
        </Button>
      )}
    </>
  );
}

function RemedyRow({ remedy }: { remedy: Remedy }): JSX.Element {
  const { puzzle } = bench;
  const { changes } = remedy;
  const spelt = changes.length > MOST_SPELT_OUT ? changes.slice(0, MOST_SPELT_OUT - 1) : changes;
  const lines = spelt.map((change) => changeText(puzzle, change));
  if (spelt.length < changes.length) lines.push(SAY.more(changes.length - spelt.length));
  const shown = JSON.stringify(previewed.value?.changes) === JSON.stringify(changes);
  return (
    <li>
      <p class="lines">{lines.map(t).join('\n')}</p>
      <Button
        kind="quiet"
        pressed={shown}
        onClick={() => (previewed.value = shown ? undefined : remedy)}
      >
        {t(SAY.preview)}
      </Button>
      <Button onClick={() => bench.edit(withChanges(puzzle, changes))}>{t(SAY.apply)}</Button>
    </li>
  );
}
