import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { phraseOf } from '../../board/errors.js';
import { t } from '../shell/phrases.js';
import { Button } from '../ui/controls.js';
import { items } from './contents.js';
import { say } from './messages.js';
import { currentOrder } from './order.js';
import { Previewer, type Preview } from './previewer.js';
import { cautionsOf } from './saving.js';

/** A pause in typing. */
const SETTLE_MS = 350;

const previewer = new Previewer();

/** The booklet's pages as they will be printed, two at a time. Shown only if it has puzzles. */
export function PagePreview(): JSX.Element {
  const [shown, error, solved] = [
    previewer.shown.value,
    previewer.error.value,
    previewer.solved.value,
  ];
  useEffect(() => {
    const timer = setTimeout(() => previewer.refresh(), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [currentOrder.value]);
  useEffect(() => () => previewer.stop(), []);

  const isBusy = solved !== undefined || (!shown && error === undefined);
  const cautions = error ? [say.noPreview(phraseOf(error))] : shown ? cautionsOf(shown) : [];
  return (
    <div class="stack" aria-busy={isBusy}>
      {shown && !error && <Spread {...shown} />}
      {isBusy && (
        <progress aria-label={t(say.layingOut)} value={solved ?? 0} max={items.value.length + 1} />
      )}
      {cautions.map((caution) => (
        <p key={caution.en} class="caution small lines">
          {t(caution)}
        </p>
      ))}
    </div>
  );
}

function Spread({ pages, spread, sides }: Preview): JSX.Element {
  const numbers = [2 * spread, 2 * spread + 1].filter((_, side) => sides[side]);
  const where = t(say.pagesShown(numbers, pages));
  const addresses = useMemo(
    () => sides.map((svg) => svg && `data:image/svg+xml,${encodeURIComponent(svg)}`),
    [sides],
  );
  return (
    <>
      <div class="booklet-spread">
        {addresses.map((address, side) =>
          address ? (
            <img key={side} src={address} alt={t(say.page(2 * spread + side))} />
          ) : (
            <div key={side} />
          ),
        )}
      </div>
      <div class="booklet-pager" data-repeats>
        <Button
          icon="back"
          label={t(say.previous)}
          disabled={spread === 0}
          onClick={() => previewer.turnTo(spread - 1)}
        />
        <input
          type="range"
          aria-label={t(say.turn)}
          aria-valuetext={where}
          max={pages / 2}
          value={spread}
          onInput={(event) => previewer.turnTo(event.currentTarget.valueAsNumber)}
        />
        <Button
          icon="forward"
          label={t(say.next)}
          disabled={spread === pages / 2}
          onClick={() => previewer.turnTo(spread + 1)}
        />
        <p class="muted small">{where}</p>
      </div>
    </>
  );
}
