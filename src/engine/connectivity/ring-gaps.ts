/**
 * How the blocked places in a cell's ring divide the ways out of it. Going round the ring, walls
 * (stretches that block the way from one side neighbour to the next) alternate with exits.
 * Both are sets of ring places, as bits; exit i lies between wall i and wall i + 1.
 */
export const WALL_COUNT = new Uint8Array(256);
export const WALL_PLACES = new Uint8Array(256 * 4);
const EXIT_PLACES = new Uint8Array(256 * 4);

export const SIDE_PLACES = 0b01010101;

function divide(blocked: number): void {
  const isBlocked = (place: number): boolean => ((blocked >> (place & 7)) & 1) === 1;
  // A free corner between two blocked sides leads nowhere, and those two sides touch.
  const isWall = (place: number): boolean =>
    isBlocked(place) || (place % 2 === 1 && isBlocked(place + 7) && isBlocked(place + 1));
  const start = [0, 1, 2, 3, 4, 5, 6, 7].find((place) => isWall(place) && !isWall(place + 7));
  if (start === undefined) {
    WALL_COUNT[blocked] = blocked === 0 ? 0 : 1;
    WALL_PLACES[4 * blocked] = blocked;
    return;
  }
  let wall = -1;
  for (let place = start; place < start + 8; place++) {
    const bit = 1 << (place & 7);
    if (isWall(place) && !isWall(place + 7)) wall++;
    if (isWall(place)) WALL_PLACES[4 * blocked + wall] |= bit & blocked;
    else EXIT_PLACES[4 * blocked + wall] |= bit & SIDE_PLACES;
  }
  WALL_COUNT[blocked] = wall + 1;
}

for (let blocked = 0; blocked < 256; blocked++) divide(blocked);

export function lowestPlace(places: number): number {
  return 31 - Math.clz32(places & -places);
}

/** The exits met going round from wall `from` to wall `to`. */
export function exitsBetween(blocked: number, from: number, to: number): number {
  const count = WALL_COUNT[blocked];
  let exits = 0;
  for (let wall = from; wall !== to; wall = wall + 1 === count ? 0 : wall + 1) {
    exits |= EXIT_PLACES[4 * blocked + wall];
  }
  return exits;
}
