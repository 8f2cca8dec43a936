// Written by scripts/upkeep/page_types.py from play/app.py. Do not edit.

interface Calls {
  /** What the page needs once, at its start. */
  setup: { request: undefined; answer: Setup };
  /** The table as it stands, with a game dealt if there is none. */
  game: { request: undefined; answer: View };
  /** Store the page's clock, and catch up with any other tab. */
  clock: { request: ClockReport; answer: View };
  move: { request: MoveRequest; answer: View };
  /** Take back a move, or at the start of an attempt the Restart that began it. */
  undo: { request: AtRevision; answer: View };
  redo: { request: AtRevision; answer: View };
  restart: { request: AtRevision; answer: View };
  /** In a challenge: go on from a cleared board, or give this one up and spend a deal. */
  next_board: { request: AtRevision; answer: View };
  new: { request: NewGame; answer: View };
  /** Open what a link names. One that names nothing leaves the table as it is. */
  follow_link: { request: FollowLink; answer: View };
  /** Begin a challenge, or resume a daily one that is in progress. */
  start_challenge: { request: StartChallenge; answer: View };
  /** Go back to the game that was left for a daily, or else to a new deal of its kind. */
  leave_daily: { request: AtRevision; answer: View };
  /** Call off any deal or challenge that is still being looked for. */
  cancel: { request: AtRevision; answer: View };
  games_in_progress: { request: undefined; answer: GamesInProgress };
  /** Go back to a game in progress, setting aside the one on the table. */
  resume: { request: WhichGame; answer: View };
  /** End a game in progress. If it is on the table, another of its kind is dealt. */
  give_up: { request: WhichGame; answer: View };
  /** Continue from a position in a review or a solution. */
  play_on: { request: PlayOn; answer: View };
  /** A good move, from the cards that have been seen. */
  hint: { request: AtRevision; answer: HintView };
  /** Whether a move would strand a card, from the cards that have been seen. */
  warning: { request: MoveRequest; answer: MoveWarning };
  /** One of a beginner's first moves, which keeps the deal winnable. */
  guide: { request: AtRevision; answer: GuideStep };
  peek_verdict: { request: VerdictRequest; answer: Peek };
  peek_move: { request: AtRevision; answer: Peek };
  peek_solution: { request: AtRevision; answer: Peek };
  /** Go back to the last position that can be won. */
  peek_rewind: { request: AtRevision; answer: Peek };
  review: { request: ReviewRequest; answer: ReviewView };
  fewest_moves: { request: AtRevision; answer: FewestMoves };
  describe_rules: { request: RulesRequest; answer: RulesView };
  settings: { request: undefined; answer: Settings };
  change_settings: { request: Record<string, string | boolean | number>; answer: Settings };
  entry: { request: undefined; answer: Draft };
  edit_entry: { request: EntryEdit; answer: Draft };
  /** What to do next in a game that is being followed. The table and the draft are left. */
  advise_entry: { request: EntryEdit; answer: Advice };
  /** Solve cards that have been entered, leaving the table and the draft as they are. */
  solve_entry: { request: EntryEdit; answer: EntrySolution };
  /** Asked when a picture is on its way, so that a host can get the reader ready. */
  picture_limits: { request: undefined; answer: PictureLimits };
  read_picture: { request: Picture; answer: PictureReading };
  /** Make a puzzle. Nothing is stored, so the page may ask for one ahead. */
  puzzle: { request: PuzzleRequest; answer: PuzzleView };
  /** A puzzle after some moves. An illegal one is refused, with its reason. */
  puzzle_board: { request: PuzzleMoves; answer: Board };
  puzzle_result: { request: PuzzleResult; answer: RatingChange };
  lessons: { request: undefined; answer: Lessons };
  /** Look through one more finished game. */
  find_slips: { request: undefined; answer: SlipSearch };
  calendar: { request: CalendarRequest; answer: Calendar };
  /** A day's deal and puzzle, and its results to share. */
  day: { request: DayInGame; answer: DayView };
  /** A day's three challenges, and how each has gone. */
  challenges: { request: DayRequest; answer: DailyChallenges };
  records: { request: RecordsRequest; answer: Records };
  export_records: { request: undefined; answer: ExportView };
  import_records: { request: Blob; answer: ImportView };
  /** Delete every game and puzzle, the table's too, where another of its kind is dealt. */
  clear_records: { request: AtRevision; answer: View };
  /** Replay the entries that are new, and give the table. None if no game is on it. */
  catch_up: { request: Journal; answer: CaughtUp | null };
}

/** With every card known, `steps` are a whole line. Until then there is one, with a `chance`. */
interface Advice {
  summary: string;
  steps: AdvisedStep[];
  exact: boolean;
  chance: number | null;
}

/** A removal or a recycle, with the draws before it. `where` tells like cards apart. */
interface AdvisedStep {
  text: string;
  where: string;
  moves: string[];
}

/** A request about the table as the page last saw it, with the page's clock. */
interface AtRevision {
  revision: number;
  elapsed_ms?: number;
}

/** A position with every card named. */
interface BarePosition {
  tableau: (string | null)[];
  stock: string[];
  wastes: string[][];
  pass: number;
}

/**
 * A position. `playable` is `available`, with any covered card that overlap lets go.
 * `stock_order` starts at the next card, with `??` for each that has not been seen.
 * `stuck_cards` are those that `why_stuck` is about, to be ringed.
 */
interface Board {
  status: Status;
  tableau: (Held | null)[];
  stock: number;
  stock_top: string | null;
  stock_order: string[];
  wastes: string[][];
  discard: string[];
  available: string[];
  playable: string[];
  turn: "draw" | "recycle" | null;
  legal: string[];
  pass: number;
  moves: number;
  last_move: string | null;
  cards_left: number;
  points: number;
  paid_rows: number[];
  par_score: number | null;
  why_stuck: string | null;
  stuck_cards: string[];
}

/**
 * `played` has the days with anything played, and `months` those days' months, as YYYY-MM, and
 * this one. `days` says for the game asked about whether a day's deal was won.
 */
interface Calendar {
  today: string;
  first_day: string;
  streak: number;
  days: Record<string, boolean>;
  played: Record<string, CalendarDay>;
  months: Record<string, Month>;
}

/** `deal` is of the game asked about, and `any_deal` the best of all games. */
interface CalendarDay {
  deal: "playing" | "tried" | "waiting" | "won";
  any_deal: "playing" | "tried" | "waiting" | "won";
  challenges: Record<string, "playing" | "tried" | "waiting" | "won">;
}

interface CalendarRequest {
  name: string;
}

/**
 * `replayed` counts the journal's entries since its start. `saved` is the table's game, to be
 * sent back with later ones.
 */
interface CaughtUp {
  replayed: number;
  saved: string;
  standing: Standing;
}

/** `progress` is `have` and `need` in words. `deals_left` includes the one in play. */
interface ChallengeView {
  title: string;
  kind: Kind;
  level: Level;
  day: string | null;
  have: number;
  need: number;
  progress: string;
  deals_left: number;
  board: number;
  status: "lost" | "playing" | "won";
}

interface ClockReport {
  game: string;
  elapsed_ms?: number;
}

interface DailyChallenge {
  title: string;
  kind: Kind;
  level: Level;
  result: "playing" | "tried" | "waiting" | "won";
}

interface DailyChallengeChoice {
  day: string;
  level: Level;
}

interface DailyChallenges {
  day: string;
  rules: RulesLabel;
  challenges: DailyChallenge[];
}

/** Unless `name` was `chosen`, it gives way to a game in which the day's deal was taken up. */
interface DayInGame {
  day: string;
  name: string;
  chosen?: boolean;
}

/** `game` is the one in which the day's deal is in play, or else was played. */
interface DayProgress {
  won: ("deal" | "easy" | "hard" | "medium")[];
  game: string | null;
}

/** Today, if no day is given. */
interface DayRequest {
  day?: string | null;
}

/** A day's deal in one game, its puzzle, and its results to share. */
interface DayView {
  day: string;
  game: string;
  difficulty: Difficulty | null;
  deal: "playing" | "tried" | "waiting" | "won";
  puzzle: "playing" | "tried" | "waiting" | "won";
  sharing: Sharing;
}

/** Exactly one of these. `draft` is the deal or position in Enter a deal. */
interface DealChoice {
  difficulty?: Difficulty | null;
  number?: number | null;
  day?: string | null;
  slots?: string[] | null;
  draft?: boolean | null;
}

/** Unless it is `suited`, its suits were made up, and are neither shown nor spoken. */
interface DealLabel {
  number: number | null;
  source: Source;
  day: string | null;
  winnable: boolean;
  suited: boolean;
}

/** A game that the stand-in dealt: by `number`, or else from a link's `cards`. */
interface Dealt {
  id: string;
  rules: Record<string, string | number | boolean | null>;
  source: Source;
  set_aside: boolean;
  number?: number | null;
  cards?: string | null;
  day?: string | null;
}

type Difficulty = "any" | "winnable" | "easy" | "medium" | "hard";

/**
 * `text` is as it was sent, and `written` is the draft as text, however it was entered.
 * `mistakes` are by index into `slots` and then `wastes`. `problem` is the first thing to
 * mend. `rules` is None until a game has been chosen. `tab` is the one whose edit was stored
 * last. `complete` cards can be played here. With a `table`, they are enough to follow along,
 * and so they would be with `assumed` unseen cards added to the stock.
 */
interface Draft {
  text: string;
  written: string;
  typed: boolean;
  slots: string[];
  wastes: string[][];
  pass_number: number | null;
  rules: RulesLabel | null;
  target: string | null;
  must_win: boolean;
  mistakes: Record<string, string>;
  left: Record<string, number>;
  problem: string | null;
  complete: boolean;
  moves: string[];
  following: boolean;
  doubtful: number[];
  table: FollowedTable | null;
  assumed: number;
  face_down: number[];
  revision: number;
  tab: string | null;
}

/**
 * `slots` are the tableau and then the stock. Without them, the cards are read from `text`. A
 * game in mid-play has a `pass_number`, and `wastes`, each from the bottom up. `target` is in
 * notation; without one it is solved for a win. `moves` have been made since: see
 * `follow.views`. `doubtful` are indexes of `slots`. With a `revision`, the edit is not stored
 * if another `tab` has changed the draft since then.
 */
interface EntryEdit {
  text?: string;
  slots?: string[] | null;
  wastes?: string[][];
  pass_number?: number | null;
  rules?: Record<string, string | number | boolean | null> | null;
  target?: string | null;
  must_win?: boolean;
  moves?: string[];
  following?: boolean;
  doubtful?: number[];
  revision?: number | null;
  tab?: string | null;
}

/** `captions` say what to do at each frame but the last. `suitless` cards have made-up suits. */
interface EntrySolution {
  rules: RulesView;
  title: string;
  summary: string;
  frames: Board[];
  captions: string[];
  suitless: string[];
}

interface ExportView {
  file_name: string;
  text: string;
  games: number;
  unreadable: number;
  message: string;
}

/** The shortest win found for the deal on the table, which has been won. */
interface FewestMoves {
  moves: number;
  proven: boolean;
}

/** The query of the page's address, such as `?rules=par&deal=7`. */
interface FollowLink {
  revision: number;
  elapsed_ms?: number;
  query: string;
}

/**
 * The position after the first `made` of the draft's moves. Any later ones are not legal.
 * `asks` are the cards that have turned up and have yet to be entered, and `next_ask` is the
 * first that a draw would bring.
 */
interface FollowedTable {
  tableau: (Spot | null)[];
  stock: Spot[];
  wastes: Spot[][];
  pass_number: number;
  made: number;
  legal: string[];
  asks: Spot[];
  next_ask: string | null;
  unseen: number;
}

interface GameInProgress {
  id: string;
  on_the_table: boolean;
  rules: RulesLabel;
  deal: DealLabel;
  challenge: ChallengeView | null;
  stuck: boolean;
  moves: number;
  cards_left: number;
  elapsed_ms: number;
  changed_ms: number;
  counts_as_loss: boolean;
}

/** `winnable` has some deals by number, each with the moves of the beginner's guide. */
interface GameOpening {
  tables: RuleTables;
  winnable: Record<string, string[]>;
}

/**
 * Fetched when a link needs it. `dailies` are deal numbers, one a day from `first_day`.
 * `house` has, for each query of house rules, the fields of `RulesView` that they change.
 */
interface GameSupplement {
  first_day: string;
  dailies: number[];
  house: Record<string, Record<string, unknown>>;
}

/** The latest first. */
interface GamesInProgress {
  games: GameInProgress[];
}

type Goal = "tableau" | "deck";

/** `move` is None where the guide has nothing to point at. */
interface GuideStep {
  move: string | null;
}

interface Held {
  card: string;
  covered_by: string[];
}

/** How to play. Each of `pairs` is the ranks of a removal, such as "AQ" or "K". */
interface Help {
  rules: string[];
  values: string;
  pairs: string[];
  strategy: string[];
  scoring: string[];
}

/** `cards` are those that the reason's pattern is about, to be ringed. */
interface HintView {
  view: View;
  move: string | null;
  reason: string;
  pattern: Pattern | null;
  cards: string[];
  quick: boolean;
}

/** A field of the picker. A switch has two options: off, then on. */
interface HouseRuleView {
  field: string;
  label: string;
  meaning: string;
  is_switch: boolean;
  options: Option[];
  value: string;
}

interface ImportView {
  added: number;
  updated: number;
  known: number;
  message: string;
}

/** `first` is the number of the first of `entries`, and `saved` the game that it builds on. */
interface Journal {
  id: string;
  first: number;
  entries: JournalEntry[];
  saved: string | null;
}

/** One change. A later release must replay it, so add to these fields and take none away. */
interface JournalEntry {
  revision: number;
  elapsed_ms?: number;
  call: "cancel" | "change_settings" | "deal" | "move" | "redo" | "restart" | "undo";
  move?: string | null;
  dealt?: Dealt | null;
  settings?: Record<string, string | boolean | number> | null;
}

type Kind = "boards" | "points" | "rank";

interface LessonLabel {
  pattern: Pattern;
  title: string;
  idea: string;
  solved: boolean;
}

interface Lessons {
  lessons: LessonLabel[];
}

type Level = "easy" | "medium" | "hard";

/** Each day's deal and challenges count one each. `next_at` wins bring the next badge. */
interface Month {
  won: number;
  possible: number;
  badge: "bronze" | "gold" | "perfect" | "silver" | null;
  next_at: number | null;
}

/** The attempt on the table, and those that Undo and Redo reach through a Restart. */
interface MoveHistory {
  moves: string[];
  cursor: number;
  earlier: string[][];
  later: string[][];
}

interface MoveRequest {
  revision: number;
  elapsed_ms?: number;
  move: string;
}

/** How a move would strand a card, if it would. `cards` are to be ringed. */
interface MoveWarning {
  reason: string | null;
  pattern: Pattern | null;
  cards: string[];
}

/**
 * The game on the table ends, unless `park` sets it aside. A daily or entered deal always sets
 * it aside, and a daily deal that is already in progress is resumed.
 */
interface NewGame {
  revision: number;
  elapsed_ms?: number;
  rules: Record<string, string | number | boolean | null>;
  deal: DealChoice;
  park?: boolean;
}

/**
 * Written into the site's page, so that it can deal a game. `view` is a first visit's, and
 * `for_tomorrow` the notice for a link to a day that has not begun here.
 */
interface Openings {
  setup: Setup;
  view: View;
  games: Record<string, GameOpening>;
  for_tomorrow: string;
}

interface Option {
  value: string;
  label: string;
}

/** The par scores of the latest games that were won or left, added up. */
interface ParTotal {
  games: number;
  total: number;
}

interface PastGame {
  id: string;
  deal: DealLabel;
  started_ms: number | null;
  result: "lost" | "playing" | "won";
  moves: number;
  points: number;
  elapsed_ms: number;
  assisted: boolean;
  clean: boolean;
}

type Pattern =
  | "only-partner"
  | "too-few-partners"
  | "blocked"
  | "buried"
  | "out-of-passes"
  | "never-turns-up";

/** With no `pattern`, the slips that none explains. */
interface PatternCount {
  pattern: Pattern | null;
  title: string;
  slips: number;
}

/**
 * `message` is the answer in words. In a challenge the verdict is about its goal. `frames` run
 * from the deal, through the moves made, to the end of the solution.
 */
interface Peek {
  view: View;
  verdict: Verdict;
  message: string;
  move?: string | null;
  reason?: string | null;
  undone?: number | null;
  frames?: Board[] | null;
}

interface Period {
  start: string;
  played: number;
  won: number;
}

/** `pixels` are brightnesses, a row after a row, in Base64. */
interface Picture {
  rules: Record<string, string | number | boolean | null>;
  width: number;
  pixels: string;
}

/** What the page must keep to in decoding a picture, and what it says if it cannot. */
interface PictureLimits {
  most_bytes: number;
  most_pixels: number;
  working_pixels: number;
  too_large: string;
  not_a_picture: string;
}

/** Each of `places` is a rank's x, y and height. `game` is set if the rules do not fit. */
interface PictureReading {
  ranks: (string | null)[];
  doubtful: number[];
  places: number[][];
  others: string[];
  game: string | null;
}

interface PlayOn {
  revision: number;
  elapsed_ms?: number;
  game: string;
  moves: string[];
}

interface PracticeChoice {
  rules: Record<string, string | number | boolean | null>;
  kind: Kind;
  level: Level;
}

interface PuzzleMoves {
  ticket: PuzzleTicket;
  moves: string[];
}

type PuzzleOrigin = "seed" | "daily" | "link" | "slip" | "lesson";

/**
 * The first of `link`, `day` and `lesson` that is given. Otherwise one of the player's slips,
 * if `slip` asks and any but `after` is due, or else a new puzzle of `game`.
 */
interface PuzzleRequest {
  link?: string | null;
  day?: string | null;
  lesson?: Pattern | null;
  slip?: boolean;
  after?: string | null;
  game?: string;
}

interface PuzzleResult {
  ticket: PuzzleTicket;
  solved: boolean;
}

/** `run` is the rated puzzles solved since the last miss. */
interface PuzzleStanding {
  rating: number;
  tried: number;
  run: number;
  best_run: number;
}

/**
 * A position with its whole stock on show, and the right move. That is played for the player,
 * unless there are `wrong` ones to choose from.
 */
interface PuzzleStep {
  board: Board;
  move: string | null;
  wrong: Record<string, WrongMove>;
}

/** Names one try at a puzzle. The page hands it back. */
interface PuzzleTicket {
  id: string;
  rules: Record<string, string | number | boolean | null>;
  code: string;
  origin: PuzzleOrigin;
  day: string | null;
  rating: number;
}

/** `steps` run to the win. It is `rated` if this try will move the player's rating. */
interface PuzzleView {
  ticket: PuzzleTicket;
  title: string;
  task: string;
  rules: RulesView;
  deal: DealLabel;
  steps: PuzzleStep[];
  rated: boolean;
  standing: PuzzleStanding;
  sharing: Sharing;
  next_lesson: Pattern | null;
}

/** Where the four cards of a rank are, which anyone who has watched the game could tell. */
interface RankCount {
  rank: string;
  tableau: number;
  waste: number;
  stock: number;
  gone: number;
}

interface RatingChange {
  standing: PuzzleStanding;
  points: number;
}

/** `unreadable` counts the games that `recent` had to leave out. */
interface Records {
  played: number;
  won: number;
  win_rate: number | null;
  streak: number;
  best_streak: number;
  best_ms: number | null;
  fewest_moves: number | null;
  best_points: number | null;
  average_points: number | null;
  unit: "day" | "month" | "week" | "year";
  progress: Period[];
  name: string;
  title: string;
  house: Record<string, string | number | boolean | null>;
  par_total: ParTotal | null;
  recent: PastGame[];
  unreadable: number;
  rule_sets: RulesLabel[];
  slips: Slips;
  puzzles: PuzzleStanding;
}

interface RecordsRequest {
  rules: Record<string, string | number | boolean | null>;
  source?: Source | null;
  skip?: number;
}

/** The table's game is reviewed as it stands, unless `recorded` asks for what records show. */
interface ReviewRequest {
  game: string;
  elapsed_ms?: number;
  recorded?: boolean;
}

/**
 * `better_frames` leave the player's `frames` after `branch` moves. `lost_at_branch` if the
 * move made there threw the game away, and `better` would not have. `cards` are those that the
 * summary's pattern is about, to be ringed in the frame at `branch`.
 */
interface ReviewView {
  view: View;
  id: string;
  rules: RulesView;
  deal: DealLabel;
  finding: string;
  title: string;
  summary: string;
  pattern: Pattern | null;
  cards: string[];
  branch: number;
  lost_at_branch: boolean;
  better: string | null;
  frames: Board[];
  better_label: string;
  better_summary: string;
  better_frames: Board[];
}

/**
 * What `RulesView` leaves out, and no house rule changes. `covered_by` has for each slot the
 * slots that lie on it, `removals` the ranks of each kind of removal in either order, and
 * `par_bonus` the bonus for a win by its pass.
 */
interface RuleTables {
  covered_by: number[][];
  removals: string[];
  removal_points: number;
  par_bonus: Record<string, number> | null;
  max_moves: number;
  max_restarts: number;
}

/** `choice` names these rules in a request. */
interface RulesLabel {
  name: string;
  title: string;
  house: Record<string, string | number | boolean | null>;
  choice: Record<string, string>;
}

interface RulesRequest {
  rules: Record<string, string | number | boolean | null>;
}

/**
 * `needs` says by rank what a card is waiting for. `win_rate` is of all deals, played
 * perfectly, and `hardness` of the winnable ones, from 1 to 4; neither is known for house
 * rules. Each of `other_arrangements` gives every slot another x, row and block to be drawn
 * at.
 */
interface RulesView {
  name: string;
  title: string;
  house: Record<string, string | number | boolean | null>;
  choice: Record<string, string>;
  layout: string;
  pairing: string;
  draw: number;
  wastes: number;
  passes: number | null;
  overlap: boolean;
  open_stock: boolean;
  face_down: boolean;
  goal: Goal;
  noun: string;
  slots: SlotView[];
  other_arrangements: number[][][];
  row_points: number[];
  summary: string;
  recommended: string | null;
  other_names: string[];
  group: string;
  pair_sign: string;
  win_rate: number | null;
  hardness: number | null;
  instruction: string;
  needs: Record<string, string>;
  help: Help;
  house_rules: HouseRuleView[];
}

interface Settings {
  theme: "contrast" | "dark" | "light";
  scene: "dunes" | "felt" | "river";
  back: "lotus" | "scarab" | "sun";
  speed: "fast" | "normal" | "off" | "slow";
  four_colour: boolean;
  left_handed: boolean;
  hide_clock: boolean;
  hide_points: boolean;
  show_partners: boolean;
  one_tap: boolean;
  guided: boolean;
  sound: boolean;
  vibration: boolean;
  shortcuts: boolean;
  seen_cards: boolean;
  warn_of_stranding: boolean;
  indicator: boolean;
  difficulty: Difficulty;
}

interface Setup {
  version: string;
  games: RulesView[];
  settings: Settings;
  notice: string | null;
  max_import_bytes: number;
  max_deal_number: number;
  solver_ready: boolean;
}

/** `query` follows a host's address to open the same thing. `text` stands without it. */
interface Sharing {
  query: string | null;
  text: string;
}

interface SlipPeriod {
  start: string;
  games: number;
  slips: number;
}

/** `judged` is false once every finished game has been looked through. */
interface SlipSearch {
  judged: boolean;
}

/**
 * Of the `games` that have been looked through, in the periods of `progress`, and by pattern,
 * the commonest first. `due` counts those of any game that wait as puzzles.
 */
interface Slips {
  games: number;
  slips: number;
  periods: SlipPeriod[];
  patterns: PatternCount[];
  due: number;
}

interface SlotView {
  x: number;
  row: number;
  block: number;
  place: string;
}

type Source =
  | "any"
  | "winnable"
  | "easy"
  | "medium"
  | "hard"
  | "daily"
  | "numbered"
  | "entered"
  | "practice"
  | "challenge";

/** A card in play. Its `face` is as it was entered or worked out, or "??". */
interface Spot {
  cell: string;
  face: string;
  place: string;
}

/**
 * The table as it stands. `rank` is the one that its challenge asks for, and `goal` its amount
 * in words. `known_deals` are those for which a link does more than deal afresh, each as its
 * 52 cards.
 */
interface Standing {
  view: View;
  tables: RuleTables;
  start: BarePosition;
  history: MoveHistory;
  has_been_won: boolean;
  rank: string | null;
  goal: string;
  known_deals: string[];
}

/** Exactly one of these. `again` is the id of an earlier try, for the same boards. */
interface StartChallenge {
  revision: number;
  elapsed_ms?: number;
  daily?: DailyChallengeChoice | null;
  practice?: PracticeChoice | null;
  again?: string | null;
}

type Status = "playing" | "won" | "stuck";

/**
 * The daily deal in any game, and the streak across games. `progress` is of today, and of the
 * day of a daily on the table. `own_rules` are then those of the game that the player left for
 * it.
 */
interface Today {
  day: string;
  result: "playing" | "tried" | "waiting" | "won";
  streak: number;
  progress: Record<string, DayProgress>;
  own_rules: Record<string, string> | null;
}

type Verdict = "winnable" | "unwinnable" | "unknown";

/** Asked for the `indicator`, it is stale once that setting is off, and marks nothing. */
interface VerdictRequest {
  revision: number;
  elapsed_ms?: number;
  indicator?: boolean;
}

/**
 * The table. `id` changes whenever other cards are dealt, as for a challenge's next board.
 * `under_way`: it has play in it that New deal would end. `counts_as_loss`: the records would
 * then show a loss. `peek_marks`: peeking now would mark it assisted. `reviewed`: it was
 * reviewed while stuck, so that playing on would.
 */
interface View {
  id: string;
  revision: number;
  rules: RulesView;
  deal: DealLabel;
  board: Board;
  tracker: RankCount[];
  can_undo: boolean;
  can_redo: boolean;
  can_restart: boolean;
  elapsed_ms: number;
  clock_runs: boolean;
  under_way: boolean;
  counts_as_loss: boolean;
  assisted: boolean;
  peek_marks: boolean;
  reviewed: boolean;
  set_aside: number;
  parked: boolean;
  win: WinView | null;
  par_total: ParTotal | null;
  challenge: ChallengeView | null;
  daily: Today;
  sharing: Sharing;
  settings: Settings;
  notice: string | null;
}

/** Without `game`, Resume takes the latest that was set aside, and Give up the table's. */
interface WhichGame {
  revision: number;
  elapsed_ms?: number;
  game?: string | null;
}

/** The attempt on the table, with a sentence for each record that it set. */
interface WinView {
  moves: number;
  elapsed_ms: number;
  records: string[];
}

/** `title` names the pattern that it falls into, if any, and `cards` are those to ring. */
interface WrongMove {
  title: string | null;
  reason: string;
  cards: string[];
}
