import type { TextStyle } from '../text.js';

// A book's type, in points.

export const HEADING: TextStyle = { size: 17, anchor: 'start', fill: 'caption', bold: true };
export const SUBHEADING: TextStyle = { ...HEADING, size: 12.5 };
export const BODY: TextStyle = { size: 10, anchor: 'start', fill: 'caption' };
export const SMALL: TextStyle = { ...BODY, size: 8.2 };
export const ASIDE: TextStyle = { ...SMALL, fill: 'aside' };

/** What a part's heading takes from the top of a page. */
export const HEADING_HEIGHT = 34;
