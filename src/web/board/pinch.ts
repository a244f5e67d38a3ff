import type { Grip, Point, Zoom } from './zoom.js';

const TOUCH_EVENTS = ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const;
/** Two fingers that pan drift apart or together by about this much, as a logarithm. */
const DRIFT = 0.1;
const LARGEST_WHEEL_STEP = 30;

/** Safari's own event for a pinch on a trackpad. */
interface GestureEvent extends MouseEvent {
  readonly scale: number;
}

/**
 * Zooms and pans a view by two fingers or a trackpad. One finger must be on the view; the other may
 * land anywhere, before or after it. That takes touch events: a finger that the browser has claimed
 * for scrolling sends no more pointer events. Returns the way to stop.
 */
export function followPinches(view: HTMLElement, zoom: Zoom, onPinch: () => void): () => void {
  const watching = new AbortController();
  const options = { signal: watching.signal, passive: false };
  /** While a finger is on the view. Listening for longer would slow the page's scrolling. */
  let touching: AbortController | undefined;
  let pinch: { grip: Grip; length: number } | undefined;
  let trackpad: Grip | undefined;

  const onTouch = (event: TouchEvent): void => {
    const { touches } = event;
    if (touches.length === 0) touching = void touching?.abort();
    if (touches.length < 2) return (pinch = undefined);
    if (event.cancelable) event.preventDefault();
    const { middle, length } = spanOf(touches[0], touches[1]);
    if (pinch && event.type === 'touchmove') {
      pinch.grip(steadied(length / pinch.length), middle);
    } else {
      onPinch();
      pinch = { grip: zoom.grip(middle), length };
    }
  };

  const onFirstTouch = (event: TouchEvent): void => {
    if (touching) return;
    touching = new AbortController();
    const { signal } = touching;
    for (const name of TOUCH_EVENTS) addEventListener(name, onTouch, { signal, passive: false });
    onTouch(event);
  };

  // Other browsers report a trackpad's pinch as the wheel with Ctrl.
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const step = Math.max(-LARGEST_WHEEL_STEP, Math.min(event.deltaY, LARGEST_WHEEL_STEP));
    zoom.by(2 ** (-step / 100), pointOf(event));
  };

  const onGesture = (event: Event): void => {
    event.preventDefault();
    // An iPhone sends these as well as its touches.
    if (touching) return;
    const gesture = event as GestureEvent;
    if (event.type === 'gesturestart') trackpad = zoom.grip(pointOf(gesture));
    else trackpad?.(gesture.scale);
  };

  view.addEventListener('touchstart', onFirstTouch, options);
  view.addEventListener('wheel', onWheel, options);
  view.addEventListener('gesturestart', onGesture, options);
  view.addEventListener('gesturechange', onGesture, options);
  return () => {
    watching.abort();
    touching?.abort();
  };
}

export function pointOf({ clientX, clientY }: MouseEvent | Touch): Point {
  return { x: clientX, y: clientY };
}

function spanOf(first: Touch, second: Touch): { middle: Point; length: number } {
  const [a, b] = [pointOf(first), pointOf(second)];
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  return { middle, length: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
}

/** Ignores a drift, and has caught up with the fingers by twice that. */
function steadied(factor: number): number {
  const change = Math.log(factor);
  const size = Math.abs(change);
  return Math.exp(Math.sign(change) * Math.min(size, Math.max(0, 2 * (size - DRIFT))));
}
