import './editor.css';
import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { describe, nameOf } from '../play/labels.js';
import { useOpening } from '../shell/open-dialog.js';
import { t } from '../shell/phrases.js';
import { parseAndWarn } from '../shell/reading.js';
import { PlaySurface } from '../surface/surface.js';
import { Button, Choice } from '../ui/controls.js';
import { useShortcuts } from '../ui/listen.js';
import { Analysis } from './analysis.js';
import { bench, logicOf } from './bench.js';
import { DraftsDialog, NewDialog } from './drafts-dialog.js';
import { DrawingBoard } from './drawing-board.js';
import { ExportDialog } from './export-dialog.js';
import { Help } from './help.js';
import { Keypad } from './keypad.js';
import { Report } from './report.js';
import { StatusLine } from './status.js';
import { Tools } from './tools.js';
import { previewed, showStep } from './view.js';

const DIALOGS = ['new', 'drafts', 'import', 'export'] as const;
const PANELS = ['analysis', 'board', 'help'] as const;

const SAY = {
  new: { en: 'New', ja: '新規' },
  drafts: { en: 'Drafts', ja: '下書き' },
  import: { en: 'Import', ja: '読込' },
  importTitle: { en: 'Import as a new draft', ja: '新しい下書きとして読み込む' },
  export: { en: 'Export', ja: '書出' },
  test: { en: 'Test-solve', ja: '試し解き' },
  testing: {
    en: 'Your marks stay as you edit. Test-solve, or the E key, goes back to the clues.',
    ja: '書き込みは編集しても残ります。「試し解き」かEキーでヒントの入力に戻ります。',
  },
  panel: { en: 'Panel', ja: 'パネル' },
  analysis: { en: 'Analysis', ja: '分析' },
  board: { en: 'Board', ja: '盤面' },
  help: { en: 'Help', ja: '使い方' },
};

const testing = signal(false);
const panel = signal<(typeof PANELS)[number]>('analysis');

/** The analysis of the draft as it stands. An edit that could change it cancels it. */
function useAnalysis(): Analysis {
  const analysis = useMemo(() => {
    previewed.value = undefined;
    showStep(0);
    return new Analysis(bench.puzzle);
  }, [logicOf(bench.puzzle)]);
  useLayoutEffect(() => {
    void analysis.run();
    return () => analysis.stop();
  }, [analysis]);
  return analysis;
}

async function importDraft(text: string, genre?: string): Promise<void> {
  const { puzzle, marks } = await parseAndWarn(text, genre);
  bench.start(puzzle, marks);
}

function Editor(): JSX.Element {
  const { puzzle } = bench;
  const analysis = useAnalysis();
  const dialog = useSignal<(typeof DIALOGS)[number]>();
  const importing = useOpening(importDraft, SAY.importTitle);
  const root = useRef<HTMLDivElement>(null);
  const close = (): void => (dialog.value = undefined);
  const toggle = (): void => {
    const [own, setters] = [bench.attempt.value.cursor, bench.cursor];
    if (testing.value) setters.value = own.value;
    else own.value = bench.cell;
    bench.settle();
    testing.value = !testing.value;
  };
  useShortcuts({ e: toggle });
  useLayoutEffect(() => {
    root.current?.querySelector<HTMLElement>('[role=grid]')?.focus({ preventScroll: true });
  }, [testing.value, bench.id.value]);

  return (
    <div class="editor" ref={root}>
      <div class="editor-head">
        <h1>
          {nameOf(puzzle)} <span class="muted">{describe(puzzle, {})}</span>
        </h1>
        <div class="row">
          {DIALOGS.map((name) => (
            <Button
              key={name}
              kind={name === 'export' ? 'primary' : 'plain'}
              onClick={name === 'import' ? importing.ask : () => (dialog.value = name)}
            >
              {t(SAY[name])}
            </Button>
          ))}
        </div>
      </div>
      <div class="row spread editor-status">
        <StatusLine analysis={analysis} />
        <Button pressed={testing.value} onClick={toggle}>
          {t(SAY.test)}
        </Button>
      </div>
      {testing.value ? (
        <PlaySurface session={bench.attempt.value}>
          <p class="muted">{t(SAY.testing)}</p>
        </PlaySurface>
      ) : (
        <>
          <div class="editor-board">
            <DrawingBoard analysis={analysis} />
            <Keypad />
          </div>
          <div class="editor-panel stack">
            <Choice
              label={t(SAY.panel)}
              value={panel.value}
              options={PANELS.map((value) => ({ value, text: t(SAY[value]) }))}
              onChange={(value) => (panel.value = value)}
            />
            {panel.value === 'analysis' && <Report analysis={analysis} />}
            {panel.value === 'board' && <Tools />}
            {panel.value === 'help' && <Help genre={puzzle.genre} />}
          </div>
        </>
      )}
      {dialog.value === 'new' && <NewDialog onClose={close} />}
      {dialog.value === 'drafts' && <DraftsDialog onClose={close} />}
      {importing.dialog}
      {dialog.value === 'export' && <ExportDialog analysis={analysis} onClose={close} />}
    </div>
  );
}

export default function EditorScreen(): JSX.Element | null {
  return bench.ready.value ? <Editor /> : null;
}
