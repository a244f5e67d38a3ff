import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { phraseOf } from '../../board/errors.js';
import type { Phrase } from '../../board/language.js';
import type { WritableFormat } from '../../formats/format.js';
import { lossesIn, writePuzzle } from '../../formats/write.js';
import { fullAddressOf } from '../../play/full-address.js';
import type { Game } from '../../play/game.js';
import { crossesIn } from '../../play/notes.js';
import { nameOf } from '../play/labels.js';
import { download } from '../printing/files.js';
import { t } from '../shell/phrases.js';
import { Button, Choice, Field } from '../ui/controls.js';
import { copyText } from './menu.js';
import { say } from './messages.js';

type Target = Extract<WritableFormat, 'pzprv3' | 'penpa' | 'json'> | 'link';

const NAMES = { pzprv3: 'pzprv3', penpa: 'Penpa+', json: 'JSON' };
const EXTENSIONS: Partial<Record<Target, string>> = { pzprv3: 'txt', json: 'json' };

function written({ puzzle, marks, notes }: Game, target: Target): [text: string, losses: Phrase[]] {
  const options = { marks, crosses: crossesIn(notes) };
  const rest = notes.size > options.crosses.length ? [say.onlyCrosses] : [];
  try {
    if (target === 'link') {
      return [new URL(fullAddressOf(puzzle, marks, options.crosses), location.href).href, rest];
    }
    const losses = lossesIn(puzzle, target, options).map(say.sentence);
    return [writePuzzle(puzzle, target, options), [...losses, ...rest]];
  } catch (error) {
    return ['', [say.sentence(phraseOf(error))]];
  }
}

/** The board as it stands, with its marks and crosses, for another device or another program. */
export function GameExport({ game }: { game: Game }): JSX.Element {
  const target = useSignal<Target>('link');
  const [text, losses] = written(game, target.value);
  const extension = EXTENSIONS[target.value];
  return (
    <>
      <Choice<Target>
        label={t(say.format)}
        value={target.value}
        options={[
          { value: 'link', text: t(say.link) },
          ...(['pzprv3', 'penpa', 'json'] as const).map((value) => ({ value, text: NAMES[value] })),
        ]}
        onChange={(value) => (target.value = value)}
      />
      <Field label={t(say.exported)}>
        <textarea readOnly rows={4} value={text} />
      </Field>
      {losses.map((loss) => (
        <p key={loss.en} class="muted small">
          {t(loss)}
        </p>
      ))}
      <div class="row">
        <Button kind="primary" disabled={!text} onClick={() => copyText(text, say.copied)}>
          {t(say.copy)}
        </Button>
        {extension && text && (
          <Button onClick={() => download(text, nameOf(game.puzzle), extension)}>
            {t(say.download)}
          </Button>
        )}
      </div>
    </>
  );
}
