import { Zoom } from '../board/zoom.js';
import { whiteFirst } from '../shell/preferences.js';
import { Coach } from './coach.js';
import { NotePen } from './note-pen.js';
import type { Session } from './session.js';

/** A session with all that the player has in hand. It outlasts a visit to another screen. */
export interface Desk {
  readonly session: Session;
  readonly coach: Coach;
  readonly pen: NotePen;
  readonly zoom: Zoom;
}

const desks = new WeakMap<Session, Desk>();

export function deskOf(session: Session): Desk {
  let desk = desks.get(session);
  if (!desk) {
    desk = { session, coach: new Coach(session), pen: new NotePen(session), zoom: new Zoom() };
    session.whiteFirst = whiteFirst;
    desks.set(session, desk);
  }
  return desk;
}
