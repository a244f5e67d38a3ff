import { catalogue } from '../board/catalogue.js';

export const say = catalogue('study', {
  without: (rule: string) => `without ${rule}`,
  strongerWithout: (rule: string) => `probe is stronger without ${rule}`,
  ablationName: 'Ablation',
  ablationSummary: 'What probe loses with each rule switched off',
  ablationTitle: 'Boards that probe finishes',
  ablationKeptTitle: 'Of the boards that probe finishes, those it still finishes',
  everyRule: 'every rule',

  countersDisagree: (counts: string) => `the counters disagree: ${counts}`,
  countersName: 'Cross-check',
  countersSummary: 'Brute force, the fast search and the search at each rung count the same boards',
  countersTitle: 'Full counts by every engine',
  allAgree: 'all agree',
  meanAnswers: 'mean answers',

  falseCertificate: (id: string) => `the certificate ${id} condemns a unique board`,
  densityName: 'Density',
  densitySummary:
    'Uniqueness as more numbers are shown, and the ceilings that certificates put on it',
  densityTitle: 'Boards by share of numbers shown',
  numbers: 'numbers',
  outOfBudget: 'out of budget',

  notUniqueAfterAll: 'brute force contradicts the verdict "unique"',
  beyondBruteForce: 'beyond brute force',
  confirmedIn: (nodes: number) => `brute force confirms it in ${nodes} nodes`,
  stopsProbe: (byPair: boolean, brute: string) =>
    `stops probe; pair ${byPair ? 'finishes' : 'does not finish'} it; ${brute}`,
  gapName: 'The gap',
  gapSummary: 'Unique boards that stop probe, recounted by brute force and tried with pair',
  gapTitle: 'The gap between probe and uniqueness',
  bruteForceConfirms: 'brute force confirms',
  pairFinishes: 'pair finishes',
  medianNodes: 'median nodes',

  finishedBy: (rung: string) => `unique; ${rung} finishes it`,
  lowRungsName: 'Low rungs',
  lowRungsSummary: 'Large puzzles that the lowest rungs finish, made by the generator',
  lowRungsTitle: 'Puzzles made at exactly this rung',
  found: 'found',

  ruleChangeTitle: (rule: string) => `With and without the rule "${rule}"`,
  ruleChangeName: 'Rule change',
  ruleChangeSummary:
    'One rule dropped from the puzzle, against the same rule dropped from the solver alone',
  ruleChangeAnswersTitle: 'Median number of answers',
  uniqueRuleDropped: 'unique, rule dropped',
  probeRuleUnread: 'probe, rule unread',
  withRule: 'with the rule',
  ruleDropped: 'rule dropped',
  ratioByBoard: 'ratio, board by board',

  rejectsAnswer: 'rejects a board that has an answer',
  decidesWrongly: 'decides a cell against an answer',
  provesLess: 'proves less than the rung below it',
  unsound: (rung: string, flaw: string) => `${rung} ${flaw}`,
  rungsName: 'Rungs',
  rungsSummary: 'The share of boards that each rung finishes, against the share that is unique',
  rungsTitle: 'Boards finished by each rung',

  against: (upper: string, lower: string) => `${upper} against ${lower}`,
  seesMore: (rung: string) => `${rung} sees more`,
  sightName: 'Sight',
  sightSummary: 'What a rung sees that the one below cannot, on part-solved boards',
  extraCells: 'extra cells',
  extraCellsWhereAny: 'extra cells, where any',

  partlyUnknown: (figure: string, unknown: number, n: number) =>
    `≥ ${figure} [${unknown} of ${n} unknown]`,
  inTurn: (figures: readonly string[]) => figures.join('; '),

  boards: 'boards',
  lean: (share: number) => `lean ${share}`,
  revealed: (share: number) => `revealed ${share}`,
  density: (share: number) => `density ${share}`,
  minimal: 'minimal',
  uncertified: 'uncertified',
  exhaustive: 'exhaustive',
  unaided: 'unaided',
  all: 'all',

  boardsName: 'Raw boards',
  boardsSummary: 'What raw boards look like',
  boardsTitle: 'Raw boards: means per board',
  shadedPerHundred: 'shaded per 100 cells',
  cluesPerHundred: 'clues per 100 cells',
  numberInClue: 'number in a clue',

  countsName: 'Counts',
  countsSummary: 'Exhaustive counts on the smallest boards',
  countsTitle: 'Answers of small puzzles, by engine',
  histogramTitle: 'Legal 4×4 shadings, by number of clues',
  shadings: 'shadings',

  guessesName: 'Guesses',
  guessesSummary: 'Guesses that a plain search needs at each rung to settle uniqueness',
  guessesTitle: 'Median guesses',
  guessesMeanTitle: 'Mean guesses',

  smallestName: 'Smallest',
  smallestSummary: 'A search for the smallest unique board that stops probe',
  smallestTitle: 'Shadings with some choice of numbers that is unique and stops probe',
  uniquePuzzlesTried: 'unique puzzles tried',
  shadingsFound: 'shadings found',

  thinningName: 'Thinning',
  thinningSummary: 'Clues left once every number that a rung can do without is taken away',
  thinningTitle: 'Median left after thinning',
  thinningNumbers: 'numbers',
  clueCells: 'clue cells',
  noNumberLeft: 'no number left',
  uniqueWithNoNumber: 'unique with no number',

  noneSeen: 'none seen',

  boardSize: 'board size',
  shareShown: 'share of numbers shown',
  clues: 'clues',
  rawBoards: 'raw boards',

  unique: 'unique',
  uniqueButProbeStops: 'unique, but probe stops',

  given: 'given',

  fillingsName: 'Fillings',
  fillingsSummary: 'Listing every filling of a line, against interval arithmetic',
  fillingsTitle: 'Boards on which listing proves more than intervals',
  straightTubes: 'straight tubes',
  bentTubes: 'bent tubes, an interval a tube',
  bentStretches: 'bent tubes, an interval a straight stretch',
  intervalsOverreach: 'intervals decide a cell that listing does not',

  noSuchStudy: (id: string, ids: string) => `there is no study "${id}"; the studies are ${ids}`,
});
