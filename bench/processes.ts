import { spawnSync } from 'node:child_process';
import { writeLink } from '../src/formats/puzzlink.js';
import { fitsTenByTen, ordinaryPuzzles, type Settings } from './inputs.js';
import { figure, quantile, timed, type Row } from './timing.js';

const CLI = 'dist/cli/main.cjs';
const STARTS = 40;
const BATCH_SIZES = [10_000, 100_000];
/** Has a process print its peak memory, in kilobytes, as it exits. */
const REPORT_MEMORY =
  'data:text/javascript,import {isMainThread} from "node:worker_threads";' +
  'if(isMainThread)process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** With a bare environment, since settings such as extra certificates slow every start alike. */
function node(args: readonly string[], input?: string): string {
  const { status, stderr } = spawnSync(process.execPath, args, {
    input,
    env: {},
    stdio: ['pipe', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0 && status !== 1) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  return stderr;
}

function smallLinks(settings: Settings): string[] {
  const puzzles = settings.genres.flatMap((genre) => ordinaryPuzzles(genre, settings));
  return puzzles.filter(fitsTenByTen).map(writeLink);
}

export function* startUp(settings: Settings): Iterable<Row> {
  const links = smallLinks(settings);
  const bare: number[] = [];
  const times: number[] = [];
  for (let start = 0; start < STARTS; start++) {
    const link = links[Math.floor((start * links.length) / STARTS)];
    bare.push(timed(() => node(['-e', '0'])));
    times.push(timed(() => node([CLI, 'solve', link])));
  }
  yield { label: 'node -e 0', times: bare };
  const note = `${figure(quantile(times, 0.5) / quantile(bare, 0.5))}× as long`;
  yield { label: 'shadewright solve LINK', times, note };
}

export function* batches(settings: Settings): Iterable<Row> {
  const links = smallLinks(settings);
  for (const size of BATCH_SIZES) {
    const input = Array.from({ length: size }, (_, at) => links[at % links.length]).join('\n');
    for (const jobs of ['1', '2']) {
      let kilobytes = 0;
      const args = ['--import', REPORT_MEMORY, CLI, 'solve', '-', '--json', '--jobs', jobs];
      const time = timed(() => (kilobytes = Number(node(args, input).trim().split('\n').at(-1))));
      const label = `${figure(size)} links, --jobs ${jobs}`;
      yield { label, times: [time], note: `${Math.round(kilobytes / 1024)} MB` };
    }
  }
}
