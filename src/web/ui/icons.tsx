import type { JSX } from 'preact';

/** Strokes on a 24×24 grid. */
const ICONS = {
  back: 'M14.5 6l-6 6 6 6',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  close: 'M6 6l12 12M18 6L6 18',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  forward: 'M9.5 6l6 6-6 6',
  hint: 'M9.5 20.5h5M9.5 17h5c0-3 3.5-4 3.5-7.5a6 6 0 0 0-12 0c0 3.5 3.5 4.5 3.5 7.5z',
  minus: 'M6 12h12',
  more: 'M5 11.5v1M12 11.5v1M19 11.5v1M4.5 12h1M11.5 12h1M18.5 12h1',
  pause: 'M9 6v12M15 6v12',
  pencil: 'M5 19l1-4L16.5 4.5l3 3L9 18zM14 7l3 3',
  play: 'M8 5.5v13L18 12z',
  plus: 'M6 12h12M12 6v12',
  redo: 'M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h4',
  settings:
    'M4 8h9M17 8h3M4 16h3M11 16h9M13 8a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 16a2 2 0 1 0 4 0a2 2 0 1 0-4 0',
  trash: 'M5 7h14M10 7V4.5h4V7M7 7l1 13h8l1-13',
  trial: 'M6 21V4M6 5h12l-3 4 3 4H6',
  undo: 'M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-4',
  warning: 'M12 4l9 16H3zM12 10v4.5M12 17v.5',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
