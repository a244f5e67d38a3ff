import { DIFFICULTIES } from '../../explain/difficulty.js';
import type { Step } from '../../explain/types.js';

/** Characters of English, beyond which a reason is better summed up than printed. */
const LONG_REASON = 700;

export function hardness({ difficulty }: Step): number {
  return DIFFICULTIES.indexOf(difficulty);
}

/**
 * The places of up to `most` steps that deserve a diagram, best first: hard or rare ones, with a reason
 * that can be read, which open the way for many cells, and are unlike and far from those before.
 */
export function keySteps(steps: readonly Step[], most: number): number[] {
  const opened: number[] = [];
  for (let place = steps.length - 1; place >= 0; place--) {
    const next = steps[place + 1];
    opened[place] =
      steps[place].cells.length + (next && hardness(next) === 0 ? opened[place + 1] : 0);
  }
  const cells = steps.reduce((sum, step) => sum + step.cells.length, 0);
  const uses = new Map<string, number>();
  for (const { technique } of steps) uses.set(technique, (uses.get(technique) ?? 0) + 1);
  const commonest = Math.max(...uses.values());
  const chosen: number[] = [];
  const worth = (place: number): number => {
    const step = steps[place];
    const alike = chosen.filter((other) => steps[other].technique === step.technique).length;
    const nearest = Math.min(steps.length, ...chosen.map((other) => Math.abs(other - place)));
    const spread = Math.min(1, (nearest * (most + 1)) / steps.length);
    const wordy = Math.max(0, step.text.en.length / LONG_REASON - 1);
    // A fact that it cites from a step which is only summed up would have to be taken on trust.
    const trusted = step.recalls?.some((note) => !chosen.includes(note.step - 1)) ? 4 : 0;
    const routine = (uses.get(step.technique) ?? 0) / commonest;
    return (
      3 * hardness(step) -
      2.5 * routine -
      trusted +
      4 * spread +
      (3 * opened[place]) / cells -
      1.5 * alike -
      6 * wordy
    );
  };
  let left = steps.flatMap(({ technique }, place) => (technique === 'search' ? [] : [place]));
  while (chosen.length < most && left.length > 0) {
    const best = left.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    chosen.push(best);
    left = left.filter((place) => place !== best);
  }
  return chosen;
}
