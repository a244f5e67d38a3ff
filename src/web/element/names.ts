export const TAG = 'shadewright-puzzle';

/** Where the element's files stand in a build of the app. */
export const FOLDER = 'element';
