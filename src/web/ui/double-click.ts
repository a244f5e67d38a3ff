/** How soon and how near the second press of a double tap comes. Fingers wander; mice do not. */
const SOON_MS = 400;
const NEAR_PX = { mouse: 4, finger: 24 };

/**
 * Makes a double click on a button, a link or a dialog's backdrop count once. The second click is
 * dropped wherever it lands: on the same button, on the next row's, on a confirmation that has just
 * appeared, or on the board behind a sheet that has just closed. Controls that are meant to be
 * pressed in quick succession, such as Undo, stand in an element marked `data-repeats`.
 */
export function guardDoubleClicks(root: GlobalEventHandlers): void {
  let first: MouseEvent | undefined;
  let secondTap = false;

  // The system counts a mouse's clicks at the speed that its user chose; iOS does not count taps.
  const isSecond = ({ detail }: MouseEvent): boolean =>
    first !== undefined && (detail > 1 || secondTap);

  const onPointerDown = (event: PointerEvent): void => {
    const pointer = event.pointerType === 'mouse' ? 'mouse' : 'finger';
    const second =
      first !== undefined &&
      event.timeStamp - first.timeStamp < SOON_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < NEAR_PX[pointer];
    secondTap = second && pointer === 'finger';
    if (second) event.stopPropagation();
  };

  /** Left alone, the second press would select the word that it lands on, and move the focus. */
  const onMouseDown = (event: MouseEvent): void => {
    if (isSecond(event)) event.preventDefault();
  };

  const onClick = (event: MouseEvent): void => {
    // A click made by a key or a script has no count.
    if (event.detail === 0) return;
    if (isSecond(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = actsOnce(event.target as Element) ? event : undefined;
    }
  };

  root.addEventListener('pointerdown', onPointerDown, { capture: true });
  root.addEventListener('mousedown', onMouseDown, { capture: true });
  root.addEventListener('click', onClick, { capture: true });
}

function actsOnce(target: Element): boolean {
  const acts = target.matches('dialog') || target.closest('button, a') !== null;
  return acts && !target.closest('[data-repeats]');
}
