import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { SHADED } from '../../src/board/marks.js';
import { Random } from '../../src/board/random.js';
import '../../src/genres/all.js';
import { identityOf } from '../../src/genres/identity.js';
import { emptyPuzzle, startingMarks } from '../../src/genres/puzzles.js';
import { mergedSaves } from '../../src/play/merge.js';
import { replay } from '../../src/play/moves.js';
import { gameIn, saveSchema, type Save } from '../../src/play/save.js';
import { ActiveGame } from '../../src/web/play/active-game.js';
import { restoreBackup, writeBackup } from '../../src/web/shell/storage/backup.js';
import { RecordStore, type Undo } from '../../src/web/shell/storage/record-store.js';

const said = vi.hoisted(() => {
  Object.assign(globalThis, {
    addEventListener: () => undefined,
    removeEventListener: () => undefined,
  });
  vi.stubGlobal('navigator', {});
  return { notify: vi.fn(), offer: vi.fn() };
});
vi.mock('../../src/web/shell/notices.js', () => said);

/** News between tabs waits until the test delivers it, as it does for a tab in the background. */
class Channel {
  static open: Channel[] = [];
  static held: (() => void)[] = [];
  onmessage?: (event: { data: unknown }) => void;
  name: string;

  constructor(name: string) {
    this.name = name;
    Channel.open.push(this);
  }

  postMessage(data: unknown) {
    const others = Channel.open.filter((other) => other !== this && other.name === this.name);
    Channel.held.push(...others.map((other) => () => other.onmessage?.({ data })));
  }
}
vi.stubGlobal('BroadcastChannel', Channel);

// The 8 is never met, so no board is ever an answer.
const PUZZLES = [9, 10].map((width) => {
  const blank = emptyPuzzle('tapa', { width, height: 9 });
  return { ...blank, clues: blank.clues.with(0, [8]) };
});

class Tab {
  store!: RecordStore<Save>;
  active?: ActiveGame;
  kind: string;

  constructor(kind: string) {
    this.kind = kind;
  }

  async load(puzzle = PUZZLES[0]) {
    this.active?.close();
    this.store = new RecordStore({ name: this.kind, schema: saveSchema, merge: mergedSaves });
    this.active = await ActiveGame.open(this.store, { puzzle });
  }
}

/** Every cell that is shaded on a board which Undo or Redo can reach. */
function reachable(save?: Save) {
  const cells = new Set<number>();
  for (const { marks } of save ? replay(startingMarks(save.puzzle), save.moves) : []) {
    marks.forEach((mark, cell) => mark === SHADED && cells.add(cell));
  }
  return cells;
}

/** What must be stored of each game, and what must not. Each move shades a cell of its own. */
type Model = Map<string, { kept: Set<number>; gone: Set<number> }>;

async function run(seed: number) {
  const random = new Random('two tabs', seed);
  const tabs = [new Tab(`games-${seed}`), new Tab(`games-${seed}`)];
  const keys = PUZZLES.map(identityOf);
  const model: Model = new Map(keys.map((key) => [key, { kept: new Set(), gone: new Set() }]));
  /** The games that have been deleted since the other tab last had news. */
  const unheard = new Set<string>();
  const comebacks: { undo: Undo; cells: Map<string, Set<number>> }[] = [];
  const stored = async () => (await tabs[0].store.all()).records;
  const cellsStored = async () => new Map([...(await stored())].map(([k, s]) => [k, reachable(s)]));
  const deliver = async () => {
    do {
      for (const message of Channel.held.splice(0)) message();
      for (let turn = 0; turn < 3; turn++) await stored();
    } while (Channel.held.length > 0);
    unheard.clear();
  };
  const check = async () => {
    await deliver();
    const records = await stored();
    for (const [key, { kept, gone }] of model) {
      const cells = reachable(records.get(key));
      expect(
        [...kept].filter((cell) => !cells.has(cell)),
        'lost',
      ).toEqual([]);
      expect(
        [...gone].filter((cell) => cells.has(cell)),
        'revived',
      ).toEqual([]);
    }
    for (const { active } of tabs) {
      const save = active && records.get(active.key);
      const { marks, start } = active!.session.game.value;
      expect(marks, 'shown').toEqual(save ? gameIn(save).marks : start);
    }
  };

  for (const tab of tabs) await tab.load();
  let [tab, cell] = [tabs[0], 0];
  const move = () => {
    tab.active!.session.play([[++cell, SHADED]]);
    // A move on a game that has been deleted, before that is known, may go with it.
    if (!unheard.has(tab.active!.key)) model.get(tab.active!.key)!.kept.add(cell);
  };
  const actions = [
    ...Array<() => unknown>(5).fill(move),
    () => (tab = tabs[1 - tabs.indexOf(tab)]),
    () => (tab = tabs[1 - tabs.indexOf(tab)]),
    () => tab.load(random.pick(PUZZLES)),
    check,
    async () => {
      // The user deletes what the list shows, from the screen that shows it.
      const key = random.pick(keys);
      const cells = (await cellsStored()).get(key);
      const shown = tab.active!.session.game.value.puzzle;
      tab.active!.close();
      const undo = await tab.store.remove([key]);
      await tab.load(shown);
      if (!undo || !cells) return;
      const { kept, gone } = model.get(key)!;
      for (const deleted of cells) gone.add(deleted);
      kept.clear();
      unheard.add(key);
      comebacks.push({ undo, cells: new Map([[key, cells]]) });
    },
    async () => {
      const [cells, text] = [await cellsStored(), await writeBackup([tab.store])];
      comebacks.push({ cells, undo: async () => void (await restoreBackup([tab.store], text!)) });
    },
    async () => {
      const [comeback] = comebacks.splice(random.below(comebacks.length + 1), 1);
      await comeback?.undo();
      for (const [key, cells] of comeback?.cells ?? []) {
        const { kept, gone } = model.get(key)!;
        for (const back of cells) void [gone.delete(back), kept.add(back)];
      }
    },
  ];
  for (let step = 0; step < 60; step++) await random.pick(actions)();
  await check();
  for (const { active } of tabs) active?.close();
}

test.each(Array.from({ length: Number(process.env.SEEDS ?? 20) }, (_, seed) => seed))(
  'moves, deletes, imports and reloads in two tabs never lose or revive a game: seed %i',
  async (seed) => {
    await run(seed);
    const complaints = said.notify.mock.calls.filter(([, tone]) => tone === 'problem');
    expect(complaints).toEqual([]);
  },
);

test.each([
  ['', 'not a Shadewright backup'],
  ['{"format":"shadewright","version":1}', 'not a Shadewright backup'],
  ['{"format":"shadewright-backup","version":1,"records":{"games":7}}', 'damaged'],
  ['{"format":"shadewright-backup","version":2}', 'newer version'],
])('the backup %j is refused', async (text, cause) => {
  await expect(restoreBackup([], text)).rejects.toThrow(cause);
});
