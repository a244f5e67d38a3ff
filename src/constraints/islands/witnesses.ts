import type { Slack } from './slack.js';

/**
 * For each of a rule's tasks, the cells that showed it to have nothing to say. It need not be read
 * again until one of them changes.
 */
export class Witnesses {
  private readonly slack: Slack;
  private readonly cells: (number[] | undefined)[];
  private readonly takenIn: number[];

  constructor(slack: Slack, taskCount: number) {
    this.slack = slack;
    this.cells = new Array<number[] | undefined>(taskCount).fill(undefined);
    this.takenIn = new Array<number>(taskCount).fill(0);
  }

  stand(task: number): boolean {
    const cells = this.cells[task];
    if (cells === undefined) return false;
    const { changedIn } = this.slack;
    const taken = this.takenIn[task];
    for (let at = 0; at < cells.length; at++) if (changedIn[cells[at]] > taken) return false;
    return true;
  }

  /** Without `cells`, the task is due at once. */
  keep(task: number, cells?: number[]): void {
    this.cells[task] = cells;
    this.takenIn[task] = this.slack.updates;
  }
}
