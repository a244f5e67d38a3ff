export const TAG = 'shadewright-puzzle';

/** Where the element's files stand in a build of the app. */
export const FOLDER = 'element';

/** The folder in that one which holds the hints, built apart. */
export const HINTS = 'hints';
