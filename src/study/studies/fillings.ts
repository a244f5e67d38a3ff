import { engineForSearch } from '../../solve/engines.js';
import { partSolved } from '../boards.js';
import { byListing, hasBentTube, straightStretches, wholeTubes } from '../line-listing.js';
import { say } from '../messages.js';
import { among, cellsBeyond } from '../readings.js';
import { column, type Study } from '../study.js';

export const fillings: Study = {
  id: 'fillings',
  name: say.fillingsName,
  summary: say.fillingsSummary,
  layouts: () => [
    {
      id: 'fillings',
      title: say.fillingsTitle,
      columns: [
        column('straight', 'tally', say.straightTubes),
        column('bent', 'tally', say.bentTubes),
        column('stretches', 'tally', say.bentStretches),
      ],
      pooled: true,
    },
  ],
  observe(trial) {
    const { puzzle, from } = partSolved(trial);
    const listed = byListing(puzzle, from, wholeTubes);
    // The search propagates by intervals, one for each tube in a line.
    const engine = engineForSearch(puzzle, { from });
    engine.propagate();
    if (cellsBeyond(engine.marks, listed) > 0)
      return { readings: {}, fault: { puzzle, text: say.intervalsOverreach } };
    const provesMore = cellsBeyond(listed, engine.marks) > 0;
    const isBent = hasBentTube(puzzle);
    // A straight stretch can hold any count in its range, so listing those is their arithmetic.
    const stretched = byListing(puzzle, from, straightStretches);
    return {
      readings: {
        straight: among(!isBent, provesMore),
        bent: among(isBent, provesMore),
        stretches: among(isBent, cellsBeyond(listed, stretched) > 0),
      },
    };
  },
};
