import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellsMarked, OPEN } from '../../../board/marks.js';
import { symmetryOf } from '../../../set/draft.js';
import { alike, withEdits } from '../../../set/edits.js';
import { instructionsFor } from '../../../set/instructions.js';
import { NO_WISHES } from '../../../set/limits.js';
import type { Remedy } from '../../../set/remedies.js';
import { sentences, t } from '../../shell/phrases.js';
import { Button, Choice } from '../../ui/controls.js';
import { useShortcuts } from '../../ui/listen.js';
import type { Analysis } from './analysis.js';
import { editor } from '../state.js';
import { endPreview, flipAnswers, previewed, severalView } from './view.js';
import { say } from './messages.js';

/** A longer list of changes is cut short, and the rest left to the preview. */
const MOST_SPELT_OUT = 3;

export function Several({ analysis }: { analysis: Analysis }): JSX.Element {
  const { shared } = analysis.findings.value;
  const remedies = analysis.remedies.value;
  const draft = editor.draft.value;
  const wishes = { plan: draft.plan, symmetry: symmetryOf(draft) };
  useShortcuts({ f: flipAnswers });
  const list = useRef<HTMLElement>(null);
  const isAwaited = useRef(false);
  // On a phone the list opens below the screen's edge. It is followed only as far as its first
  // remedy, so that later ones move nothing under a finger.
  useLayoutEffect(() => {
    if (!isAwaited.current) return;
    list.current?.scrollIntoView({ block: 'nearest' });
    isAwaited.current = remedies?.length === 0;
  }, [remedies]);
  const seek = (): void => {
    isAwaited.current = true;
    analysis.seekRemedies(wishes);
  };
  return (
    <>
      <Choice
        label={t(say.show)}
        value={severalView.value}
        options={(['shared', 'first', 'second', 'own'] as const).map((value) => ({
          value,
          text: t(say[value]),
        }))}
        onChange={(view) => {
          endPreview();
          severalView.value = view;
        }}
      />
      <p>{shared ? t(say.open(cellsMarked(shared, OPEN).length)) : '\u00a0'}</p>
      {remedies ? (
        <section ref={list} class="stack tight" aria-label={t(say.seek)}>
          <h2>{t(say.seek)}</h2>
          <p class="muted small" role="status">
            {sentences(
              analysis.seeking.value ? say.seeking : remedies.length > 0 ? say.proved : say.nothing,
              !alike(wishes, NO_WISHES) && say.wishesKept,
            )}
          </p>
          <ul class="entries">
            {remedies.map((remedy) => (
              <RemedyRow key={JSON.stringify(remedy.edits)} remedy={remedy} />
            ))}
          </ul>
        </section>
      ) : (
        <Button icon="hint" onClick={seek}>
          {t(say.seek)}
        </Button>
      )}
    </>
  );
}

function RemedyRow({ remedy }: { remedy: Remedy }): JSX.Element {
  const { puzzle } = editor;
  const { edits } = remedy;
  const spelt = edits.length > MOST_SPELT_OUT ? edits.slice(0, MOST_SPELT_OUT - 1) : edits;
  const lines = instructionsFor(puzzle, spelt);
  if (spelt.length < edits.length) lines.push(say.more(edits.length - spelt.length));
  const shown = alike(previewed.value?.edits, edits);
  return (
    <li>
      <p class="lines">{lines.map(t).join('\n')}</p>
      <Button
        kind="quiet"
        pressed={shown}
        onClick={() => (previewed.value = shown ? undefined : remedy)}
      >
        {t(say.preview)}
      </Button>
      <Button onClick={() => editor.edit(withEdits(puzzle, edits))}>{t(say.apply)}</Button>
    </li>
  );
}
