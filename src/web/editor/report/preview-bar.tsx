import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { withEdits } from '../../../set/edits.js';
import type { Remedy } from '../../../set/remedies.js';
import { t } from '../../shell/phrases.js';
import { Button } from '../../ui/controls.js';
import { useShortcuts } from '../../ui/listen.js';
import { editor } from '../state.js';
import { say } from './messages.js';
import { endPreview } from './view.js';

/** Stands over the board while the board shows a remedy, and brings both into view. */
export function PreviewBar({ remedy }: { remedy: Remedy }): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => bar.current?.scrollIntoView({ block: 'nearest' }), [remedy]);
  useShortcuts({ escape: endPreview });
  return (
    <div class="row spread preview-bar" ref={bar}>
      <strong role="status">{t(say.previewing)}</strong>
      <Button kind="primary" onClick={() => editor.edit(withEdits(editor.puzzle, remedy.edits))}>
        {t(say.apply)}
      </Button>
      <Button kind="quiet" icon="close" label={t(say.endPreview)} onClick={endPreview} />
    </div>
  );
}
