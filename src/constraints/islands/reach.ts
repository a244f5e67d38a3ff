import { OPEN, SHADED } from '../../board/marks.js';
import { NO_CELL } from '../../engine/cause.js';
import type { Engine } from '../../engine/engine.js';
import { IslandRule } from './island-rule.js';
import { KINDS, type IslandKind } from './kinds.js';
import type { Pieces } from './pieces.js';
import { crowFlies, RouteFinder } from './route-finder.js';
import { Slack } from './slack.js';

/** The rule `reach`: a cell that no island can get to is shaded. It keeps the slack up to date. */
export class Reach extends IslandRule {
  readonly slack = new Slack(this.trail, this.pieces);
  private readonly deduces = this.rules.has('reach');
  private finder: RouteFinder | undefined = undefined;
  /** Bounds on the slack that need no citing, and the horizon from which they hold. */
  private bounds: Int32Array | undefined = undefined;
  private boundsFrom = 0;

  constructor(engine: Engine, pieces: Pieces, rules: ReadonlySet<string>) {
    super(engine, pieces, rules, [KINDS.unreachable]);
  }

  override rewind(size: number): void {
    super.rewind(size);
    this.slack.rewind(size);
  }

  protected read(): boolean {
    const { slack, pieces, trail } = this;
    const { stranded } = slack;
    const known = trail.listing || trail.muted ? stranded.length : (stranded.length = 0);
    slack.update();
    if (this.isTerse && trail.level === 0) {
      // What is simply true is in no learned clause, so reasons may take it for granted.
      (this.bounds ??= slack.values.slice()).set(slack.values);
      this.boundsFrom = pieces.horizon;
    }
    for (let at = known; at < stranded.length && this.deduces; at++) {
      const cell = stranded[at];
      if (pieces.mark(cell) !== OPEN) return this.fail(KINDS.unreachable, cell);
    }
    for (let at = known; at < stranded.length && this.deduces; at++) {
      this.deduce(stranded[at], SHADED, KINDS.unreachable, stranded[at]);
    }
    return true;
  }

  /** Cites what keeps every island from all of `starts`, if it may not pass `avoided`. */
  citeObstacles(starts: readonly number[], avoided: number, into: number[]): void {
    const { pieces } = this;
    const finder = (this.finder ??= new RouteFinder(pieces));
    const isEarly = pieces.horizon < this.boundsFrom;
    finder.find(starts, avoided, isEarly ? crowFlies(pieces) : (this.bounds ??= crowFlies(pieces)));
    finder.citeObstacles(into);
  }

  protected cite(_kind: IslandKind, anchor: number, cell: number, into: number[]): void {
    if (cell === NO_CELL) into.push(anchor);
    this.citeObstacles([anchor], NO_CELL, into);
  }
}
