import type { JSX } from 'preact';
import { t } from '../shell/phrases.js';
import { Dialog } from '../ui/dialog.js';
import { notifyWarnings, PasteForm, type Offer } from '../ui/paste-form.js';
import { bench } from './bench.js';

const SAY = {
  title: { en: 'Import', ja: '読み込む' },
  action: { en: 'Open as a new draft', ja: '新しい下書きとして開く' },
};

export function ImportDialog({
  offer,
  onClose,
}: {
  offer?: Offer;
  onClose: () => void;
}): JSX.Element {
  const take = async (text: string, genre?: string): Promise<void> => {
    const { readPuzzle } = await import('../../formats/read.js');
    const { puzzle, marks, warnings } = readPuzzle(text, { genre });
    bench.start(puzzle, marks);
    notifyWarnings(warnings);
    onClose();
  };
  return (
    <Dialog title={t(SAY.title)} onClose={onClose}>
      <PasteForm action={t(SAY.action)} offer={offer} take={take} />
    </Dialog>
  );
}
