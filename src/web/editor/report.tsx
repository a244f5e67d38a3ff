import type { JSX } from 'preact';
import { cellName } from '../../board/geometry.js';
import type { Phrase } from '../../board/language.js';
import { hasReading, withReading } from '../../board/puzzle.js';
import { genreById } from '../../genres/index.js';
import type { Conflict } from '../../set/conflict.js';
import type { Dispute, KnownStatus } from '../../set/disputes.js';
import { isCutShort } from '../../set/findings.js';
import { t } from '../shell/phrases.js';
import { Button, Switch } from '../ui/controls.js';
import type { Analysis } from './analysis.js';
import { bench } from './bench.js';
import { Several } from './several.js';
import { Unique } from './unique.js';

const HAS: Record<KnownStatus, Phrase> = {
  unique: { en: 'exactly one answer', ja: '唯一解' },
  multiple: { en: 'several answers', ja: '複数解' },
  none: { en: 'no answer', ja: '解なし' },
};

const SAY = {
  begin: {
    en: 'Pick a cell and type a clue. The puzzle is checked after every edit.',
    ja: 'マスを選んでヒントを入力してください。編集のたびに解を調べます。',
  },
  unknown: {
    en: 'The search was stopped before it had a proof. The puzzle may well be unique.',
    ja: '証明の前に探索を止めました。唯一解の可能性もあります。',
  },
  cutShort: {
    en: 'Part of the analysis needs more time.',
    ja: '分析の一部にはもっと時間が必要です。',
  },
  runOn: { en: 'Let it run on', ja: '計算を続ける' },
  stop: { en: 'Stop', ja: '止める' },
  working: { en: 'Working…', ja: '計算中…' },
  impossible: (cell: string) => ({
    en: `The clue at ${cell} cannot be met.`,
    ja: `${cell}のヒントは満たせません。`,
  }),
  conflict: (cells: string[]) => ({
    en: `The clues at ${cells.join(', ')} cannot all be met, whatever the others say.`,
    ja: `${cells.join('、')}のヒントは、ほかのヒントによらず同時には満たせません。`,
  }),
  nothingShaded: (status: KnownStatus) => ({
    en: `A board with nothing shaded is an answer here. puzz.link rejects it, so there the puzzle has ${HAS[status].en}.`,
    ja: `ここでは黒マスのない盤面も解に数えます。puzz.linkでは認められないため、${HAS[status].ja}になります。`,
  }),
  reading: (status: KnownStatus) => ({
    en: `People disagree on this rule. Switched the other way, the puzzle has ${HAS[status].en}.`,
    ja: `このルールは解釈が分かれます。切り替えると${HAS[status].ja}になります。`,
  }),
};

/** Everything that the analysis has found so far. */
export function Report({ analysis }: { analysis: Analysis }): JSX.Element {
  const verdict = analysis.verdict.value;
  const findings = analysis.findings.value;
  return (
    <div class="stack">
      {!analysis.puzzle.clues.some(Boolean) && <p>{t(SAY.begin)}</p>}
      {findings.disputes?.map((dispute, index) => (
        <div key={index} class="caution" role="note">
          <Warning dispute={dispute} />
        </div>
      ))}
      {verdict?.status === 'multiple' && <Several analysis={analysis} />}
      {verdict?.status === 'unique' && <Unique analysis={analysis} />}
      {findings.conflict && <Conflicting {...findings.conflict} />}
      {analysis.working.value ? (
        <div class="row spread after-a-while">
          <p class="muted">{t(SAY.working)}</p>
          <Button onClick={() => analysis.stop()}>{t(SAY.stop)}</Button>
        </div>
      ) : (
        verdict &&
        isCutShort(verdict, findings) && (
          <>
            <p>{t(verdict.status === 'unknown' ? SAY.unknown : SAY.cutShort)}</p>
            <Button icon="play" onClick={() => analysis.run(Infinity)}>
              {t(SAY.runOn)}
            </Button>
          </>
        )
      )}
    </div>
  );
}

function Conflicting({ clues, empties }: Conflict): JSX.Element {
  const { puzzle } = bench;
  const names = clues.map((cell) => cellName(puzzle, cell));
  const blame = genreById(puzzle.genre).setting.emptyCells?.blame;
  return (
    <p>
      {names.length > 0 && t(names.length === 1 ? SAY.impossible(names[0]) : SAY.conflict(names))}{' '}
      {empties.length > 0 && blame && t(blame)}
    </p>
  );
}

function Warning({ dispute }: { dispute: Dispute }): JSX.Element {
  const { puzzle } = bench;
  if (dispute.kind === 'nothing-shaded') return <p>{t(SAY.nothingShaded(dispute.otherwise))}</p>;
  if (dispute.kind === 'clue')
    return <p>{`${cellName(puzzle, dispute.cell)}: ${t(dispute.warning)}`}</p>;
  const { id, description } = dispute.reading;
  return (
    <>
      <Switch
        label={t(description)}
        checked={hasReading(puzzle, id)}
        onChange={(on) => bench.edit(withReading(puzzle, id, on))}
      />
      <p>{t(SAY.reading(dispute.otherwise))}</p>
    </>
  );
}
