/** Penpa+ numbers this many hidden cells on every side of the board. */
export const HIDDEN = 2;

/** The sub-mode of a number that is a list of digits. */
export const LIST_MODE = '4';

/** The style of a number drawn in a white circle. */
export const WHITE_CIRCLE_STYLE = 6;
