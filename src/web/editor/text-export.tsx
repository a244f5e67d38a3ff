import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { messageOf } from '../../board/errors.js';
import type { Phrase } from '../../board/language.js';
import type { Marks } from '../../board/marks.js';
import type { Puzzle } from '../../board/puzzle.js';
import { figureName } from '../../draw/figure.js';
import { WRITABLE_FORMATS, type WritableFormat } from '../../formats/format.js';
import { checksAnswer, lossesIn, writePuzzle } from '../../formats/write.js';
import { fullAddressOf } from '../../play/full-address.js';
import { isBegun } from '../../play/game.js';
import { download } from '../printing/files.js';
import { t } from '../shell/phrases.js';
import { linkCaveat } from '../shell/sharing.js';
import { Button, Field, Select, Switch } from '../ui/controls.js';
import { bench } from './bench.js';

type Target = WritableFormat | 'app';

const TARGETS: readonly Target[] = ['app', ...WRITABLE_FORMATS];

const FORMATS: Record<Target, { name: Phrase; extension?: string }> = {
  app: { name: { en: 'Shadewright link', ja: 'Shadewrightのリンク' } },
  puzzlink: { name: { en: 'puzz.link', ja: 'puzz.link' } },
  penpa: { name: { en: 'Penpa+ solve link', ja: 'Penpa+（解答用URL）' } },
  pzprv3: { name: { en: 'pzprv3 file', ja: 'pzprv3ファイル' }, extension: 'txt' },
  text: { name: { en: 'Text grid', ja: 'テキスト' }, extension: 'txt' },
  json: { name: { en: 'JSON', ja: 'JSON' }, extension: 'json' },
};

const SAY = {
  format: { en: 'Format', ja: '形式' },
  result: { en: 'Exported puzzle', ja: '書き出した内容' },
  marks: { en: 'Include my marks', ja: '試し解きの内容を含める' },
  checked: {
    en: 'The link checks the solver’s answer.',
    ja: 'このURLには正解判定が付いています。',
  },
  unchecked: {
    en: 'Without a proved answer, the link has no answer check.',
    ja: '唯一解と確認できていないため、正解判定は付きません。',
  },
  copy: { en: 'Copy', ja: 'コピー' },
  copied: { en: 'Copied', ja: 'コピーしました' },
  notCopied: { en: 'Select the text to copy it', ja: 'テキストを選択してコピーしてください' },
  save: { en: 'Save', ja: '保存' },
  visit: { en: 'Open link', ja: 'URLを開く' },
};

/** `answer` is given only for a puzzle that is proved unique. */
export function TextExport({ puzzle, answer }: { puzzle: Puzzle; answer?: Marks }): JSX.Element {
  const format = useSignal<Target>('puzzlink');
  const withMarks = useSignal(false);
  const copied = useSignal<{ text: string; outcome: Phrase }>();
  const game = bench.attempt.value.game.value;
  const options = { solution: answer, marks: withMarks.value ? game.marks : undefined };
  const { extension } = FORMATS[format.value];
  let text = '';
  let warnings: string[] = [];
  try {
    if (format.value === 'app') {
      text = new URL(fullAddressOf(puzzle, options.marks), location.href).href;
    } else {
      text = writePuzzle(puzzle, format.value, options);
      warnings = lossesIn(puzzle, format.value, options).map(({ en }) => en);
    }
  } catch (error) {
    warnings = [messageOf(error)];
  }
  const caveat = format.value === 'app' && linkCaveat();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      copied.value = { text, outcome: SAY.copied };
    } catch {
      copied.value = { text, outcome: SAY.notCopied };
    }
  };
  return (
    <>
      <Select
        label={t(SAY.format)}
        value={format.value}
        options={TARGETS.map((value) => ({ value, text: t(FORMATS[value].name) }))}
        onChange={(value) => (format.value = value)}
      />
      {isBegun(game) && (
        <Switch
          label={t(SAY.marks)}
          checked={withMarks.value}
          onChange={(on) => (withMarks.value = on)}
        />
      )}
      <Field label={t(SAY.result)}>
        <textarea
          class="exported"
          readOnly
          rows={5}
          wrap={extension ? 'off' : 'soft'}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Field>
      {caveat && <p class="caution small">{t(caveat)}</p>}
      {format.value !== 'app' && checksAnswer(format.value) && (
        <p class="muted small">{t(answer ? SAY.checked : SAY.unchecked)}</p>
      )}
      {warnings.map((warning) => (
        <p key={warning} class="caution small" lang="en">
          Note: {warning}.
        </p>
      ))}
      <div class="row even" aria-live="polite">
        <Button kind="primary" onClick={copy}>
          {t(copied.value?.text === text ? copied.value.outcome : SAY.copy)}
        </Button>
        {extension ? (
          <Button onClick={() => download(`${text}\n`, figureName(puzzle), extension)}>
            {t(SAY.save)}
          </Button>
        ) : (
          <a class="button" href={text} target="_blank" rel="noreferrer">
            {t(SAY.visit)}
          </a>
        )}
      </div>
    </>
  );
}
