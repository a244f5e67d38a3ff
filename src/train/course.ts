import { DRILLS_A_UNIT, UNPRACTISED, type Practice } from './practice.js';

export const STAGES = ['lesson', 'drill', 'puzzle'] as const;

export type Stage = (typeof STAGES)[number];

/** One technique's part of a course. */
export interface Unit {
  readonly technique: string;
  /** Which stages are done. A unit for which no puzzle can be ordered has no such stage. */
  readonly done: Readonly<Partial<Record<Stage, boolean>>>;
  readonly drillsDone: number;
}

export function unitOf(
  technique: string,
  practice: Practice = UNPRACTISED,
  solved?: boolean,
): Unit {
  const { lessonDone, drillsDone } = practice;
  const done = { lesson: lessonDone, drill: drillsDone >= DRILLS_A_UNIT };
  return { technique, drillsDone, done: solved === undefined ? done : { ...done, puzzle: solved } };
}

/** The first stage after the last one done, so that skipping a stage does not hold anyone back. */
export function nextStage({ done }: Unit): Stage | undefined {
  return STAGES.slice(STAGES.findLastIndex((stage) => done[stage]) + 1).find(
    (stage) => stage in done,
  );
}

/** Where a course goes on: at the first unfinished unit from the furthest that has been drilled. */
export function nextUnit(units: readonly Unit[]): Unit | undefined {
  const furthest = Math.max(
    0,
    units.findLastIndex(({ done }) => done.drill),
  );
  return units.slice(furthest).find(nextStage) ?? units.find(nextStage);
}
