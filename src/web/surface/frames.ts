import type { Step } from '../../explain/types.js';

/** One line of an argument, and what is being supposed when it is said. */
export interface Frame {
  readonly line: Step;
  /** The lines still in force, from the outermost supposition to this one. */
  readonly sofar: readonly Step[];
  /** How many suppositions it lies within, not counting the outermost. */
  readonly depth: number;
  /** Whether it starts a supposition. */
  readonly opens: boolean;
  /** Whether it only draws the conclusion of the lines before it. */
  readonly concludes: boolean;
}

const chainsOf = (step: Step): readonly (readonly Step[])[] =>
  step.cases ?? (step.chain ? [step.chain] : []);

/** A step's argument line by line. A what-if within it is spelt out, and then leaves its conclusion. */
export function framesOf(step: Step, outer: readonly Step[] = [], depth = 0): Frame[] {
  return chainsOf(step).flatMap((chain) =>
    chain.flatMap((line, index) => {
      const before = [...outer, ...chain.slice(0, index)];
      const inner = line.length > 0 ? framesOf(line, before, depth + 1) : [];
      const concludes = inner.length > 0;
      return [...inner, { line, sofar: [...before, line], depth, opens: index === 0, concludes }];
    }),
  );
}
