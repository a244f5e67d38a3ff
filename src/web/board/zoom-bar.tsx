import type { JSX } from 'preact';
import type { Language } from '../../board/language.js';
import { Button } from '../ui/controls.js';
import { say } from './messages.js';
import type { Zoom } from './zoom.js';

export const ZOOM_STEP = 1.5;

/** Stands below the board, where it covers nothing. */
export function ZoomBar({ zoom, lang }: { zoom: Zoom; lang: Language }): JSX.Element {
  return (
    <div class="board-zoom" data-repeats>
      {zoom.zoomed.value && (
        <p>
          <span class="by-touch">{say.panByTouch[lang]}</span>
          <span class="by-mouse">{say.panByMouse[lang]}</span>
        </p>
      )}
      <Button icon="minus" label={say.zoomOut[lang]} onClick={() => zoom.by(1 / ZOOM_STEP)} />
      <Button icon="fit" label={say.fit[lang]} onClick={() => zoom.fit()} />
      <Button icon="plus" label={say.zoomIn[lang]} onClick={() => zoom.by(ZOOM_STEP)} />
    </div>
  );
}
