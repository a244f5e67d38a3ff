// A room may import only from the rooms before it.
const ROOMS = [
  'board',
  'engine',
  'genres',
  'reference',
  'solve',
  'explain',
  'generate',
  'formats',
  'draw',
  'play',
  'set',
  'study',
  'hosts',
  'api',
  'languages',
];
const FRONT_ENDS = ['cli', 'web'];
const PLAIN_RULES = '^src/genres/([^/]+/checker|common/plain-rules)\\.ts$';
const READINGS = '^src/genres/[^/]+/readings\\.ts$';

const within = (rooms) => `^src/(${rooms.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...ROOMS.map((room, index) =>
      forbid(
        `${room}-imports-earlier-rooms`,
        { path: within([room]) },
        { path: '^src/', pathNot: within(ROOMS.slice(0, index + 1)) },
      ),
    ),
    forbid(
      'front-ends-stay-apart',
      { path: within(FRONT_ENDS) },
      { path: within(FRONT_ENDS), pathNot: '^src/$1/' },
    ),
    forbid(
      'reference-shares-nothing-with-the-engine',
      { path: ['^src/reference/', PLAIN_RULES] },
      { path: '^src/', pathNot: ['^src/(board|reference)/', PLAIN_RULES, READINGS] },
    ),
    forbid(
      'deductions-do-not-lean-on-the-checker',
      { path: '^src/genres/[^/]+/deductions\\.ts$' },
      { path: PLAIN_RULES, reachable: true },
    ),
    forbid(
      'genres-are-reached-through-the-list',
      { path: '^src/', pathNot: '^src/genres/' },
      { path: '^src/genres/[^/]+/', pathNot: '^src/genres/common/' },
    ),
    forbid(
      'genres-stay-apart',
      { path: '^src/genres/([^/]+)/' },
      { path: '^src/genres/[^/]+/', pathNot: '^src/genres/($1|common)/' },
    ),
    forbid(
      'only-the-command-line-and-its-host-touch-node',
      { path: '^src/', pathNot: '^src/(cli|hosts/node)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
