import type { Phrase } from '../../board/language.js';
import type { Finding } from '../../train/review.js';
import { say } from './review-messages.js';

/** The others, pauses and hints, come between two moves. */
const isMove = ({ kind }: Finding): boolean => kind === 'mistake' || kind === 'unproved';

/** Where a finding stands on the timeline: at its own move, or else at the one before it. */
export function placeOf(finding: Finding): number {
  return isMove(finding) ? finding.moment + 1 : finding.moment;
}

export function whenOf(finding: Finding): Phrase {
  const place = placeOf(finding);
  if (isMove(finding)) return say.move(place);
  return place === 0 ? say.atStart : say.afterMove(place);
}
