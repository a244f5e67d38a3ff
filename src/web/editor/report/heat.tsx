import type { JSX } from 'preact';
import type { Size } from '../../../board/geometry.js';
import { CELL, cellBox } from '../../../draw/board.js';
import { DIFFICULTIES, DIFFICULTY_NAMES } from '../../../explain/difficulty.js';
import { t } from '../../shell/phrases.js';

/** The harder a cell was to decide, the larger and darker its square. */
function HeatSquare({ level, x, y }: { level: number; x: number; y: number }): JSX.Element {
  const side = (CELL * (level + 0.6)) / (DIFFICULTIES.length + 1);
  const inset = (CELL - side) / 2;
  return <rect class={`heat-${level}`} x={x + inset} y={y + inset} width={side} height={side} />;
}

export function Heat({ size, heat }: { size: Size; heat: Uint8Array }): JSX.Element {
  return (
    <>
      {Array.from(
        heat,
        (level, cell) =>
          level > 0 && <HeatSquare key={cell} level={level} {...cellBox(size, cell)} />,
      )}
    </>
  );
}

export function HeatKey(): JSX.Element {
  return (
    <ul class="heat-key row small">
      {DIFFICULTIES.map((difficulty, index) => (
        <li key={difficulty}>
          <svg viewBox={`0 0 ${CELL} ${CELL}`} aria-hidden="true">
            <HeatSquare level={index + 1} x={0} y={0} />
          </svg>
          {t(DIFFICULTY_NAMES[difficulty])}
        </li>
      ))}
    </ul>
  );
}
