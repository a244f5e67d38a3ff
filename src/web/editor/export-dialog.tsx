import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { addToBooklet } from '../booklet/contents.js';
import { openPuzzle } from '../shell/opening.js';
import { t } from '../shell/phrases.js';
import { navigate } from '../shell/route.js';
import { Button, Choice } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import type { Analysis } from './analysis.js';
import { bench } from './bench.js';
import { PictureExport } from './picture-export.js';
import { TextExport } from './text-export.js';

const SAY = {
  title: { en: 'Export', ja: '書き出す' },
  as: { en: 'As', ja: '種類' },
  text: { en: 'Link or file', ja: 'URL・ファイル' },
  picture: { en: 'Picture', ja: '画像・PDF' },
  unproved: {
    en: 'This puzzle is not proved unique.',
    ja: 'この問題は唯一解と確認できていません。',
  },
  play: { en: 'Play it', ja: '解いてみる' },
  booklet: { en: 'Add to booklet', ja: '冊子に加える' },
};

export function ExportDialog({
  analysis,
  onClose,
}: {
  analysis: Analysis;
  onClose: () => void;
}): JSX.Element {
  const kind = useSignal<'text' | 'picture'>('text');
  const { puzzle } = bench;
  const verdict = analysis.verdict.value;
  const answer = verdict?.status === 'unique' ? verdict.answer : undefined;
  const Shown = kind.value === 'text' ? TextExport : PictureExport;
  const toBooklet = (): void => {
    addToBooklet([puzzle]);
    navigate('print');
  };
  return (
    <Dialog title={t(SAY.title)} onClose={onClose}>
      {!answer && <p class="caution">{t(SAY.unproved)}</p>}
      <Choice
        label={t(SAY.as)}
        value={kind.value}
        options={(['text', 'picture'] as const).map((value) => ({ value, text: t(SAY[value]) }))}
        onChange={(value) => (kind.value = value)}
      />
      <Shown puzzle={puzzle} answer={answer} />
      <div class="row even">
        <Button kind="quiet" icon="play" onClick={() => openPuzzle(puzzle)}>
          {t(SAY.play)}
        </Button>
        <Button kind="quiet" icon="plus" onClick={toBooklet}>
          {t(SAY.booklet)}
        </Button>
      </div>
    </Dialog>
  );
}
