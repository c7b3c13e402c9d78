// The data that goes to and comes from the package. `crates/api` makes it.

export type GameName = "puyo" | "tetrix" | "guideline";

/** Rows from the top joined by `/`, a pasted grid, a simulator's link or a fumen. */
export type Grid = string;

/** Any further key of a position file, in camel case: `committed`, `backToBack`. */
export type Entries = Record<string, string | number | boolean | readonly (string | number)[] | null | undefined>;

/** A position in parts. `field`, `queue`, `hold` and `rules` replace what `text` says. */
export interface PositionParts {
  /** Without it, that of the text, the rules, the AI or the grid. */
  game?: GameName;
  /** A position file, or a grid alone. */
  text?: string;
  field?: Grid;
  /** Another name for `field`. */
  board?: Grid;
  /** The pairs (`RG,BY`) or pieces (`TSZ`), the one to place first. */
  queue?: string | readonly string[] | null;
  /** A piece, or `empty`. */
  hold?: string | null;
  /** A rules spec. */
  rules?: string | null;
  /** How many of a link's moves are played first. */
  after?: number | "all";
  /** The page of a fumen, from 1. */
  page?: number;
  enemies?: readonly ({ field: Grid } & Entries)[];
  [key: string]: unknown;
}

/** A position that has been read. It can be passed on as it is, or with a member changed. */
export type Position = {
  game: GameName;
  /** All of it, as a position file. */
  text: string;
  field: string;
  queue: string | null;
  hold: string | null;
  rules: string | null;
};

/** A position file, or a position in parts. */
export type PositionLike = string | PositionParts;

/** A cell of a field: `row * columns + column`, from the bottom left. */
export type Place = number;

export interface Move {
  /** As people and records write it: `3R`, `d1e1f1e2+hold`. */
  placement: string;
  /** The letters of its pair or piece. */
  piece: string;
  /** Where they come to rest. */
  places: Place[];
  /** Guideline: the rows that it sends, before cancelling. */
  attack: number | null;
  isFatal: boolean;
}

export interface SteeredMove extends Move {
  /** The fewest keys that make it. A Puyo route leaves out the final `drop`. */
  keys: string[];
}

export interface Candidate extends Move {
  /** In the AI's own unit, and rounded if it is beyond 2^53. */
  score: number | null;
  prunedIn: number | null;
  /** The exact score, or why there is none. */
  verdict: string;
}

/** An AI's account of a move, as `tumi think --json` has it. */
export interface Plan {
  text: string;
  terms: { name: string; value: number | null }[];
  chain: { steps: number; score: number; moves_ahead: number } | null;
  /** The moves that it rests on, this one first. A mark such as `+hold` may be left out. */
  moves?: string[];
  /** What the move is worth in a unit that a player can feel, if that can be compared with the best move's. */
  worth?: number;
}

/** Rows of a heading and a text. A row without a heading goes on from the one before. */
export type Words = [heading: string, text: string][];

export interface Choice extends SteeredMove {
  score: number | null;
  plan: Plan | null;
  /** The plan for people. */
  words: Words;
}

export interface Decision {
  /** Null only if there is no legal move. */
  best: Choice | null;
  /** Every legal move, the best first. */
  candidates: Candidate[];
  /** The best move, and those that the AI would go on with. */
  line: string[];
  onlyFatal: boolean;
  /** Whether the time ran out. */
  stopped: boolean;
}

export interface DecideOptions {
  /** Ends each search with its best so far after this many milliseconds. */
  timeMs?: number;
  /** Lets the AI play on through the queue, for up to this many moves in all. */
  line?: number;
}

export interface Judgement {
  best: Choice;
  played: Choice;
  /**
   * How far the played move trails the best, in the AI's own unit; 0 if it does not, or if the AI gives it no lower chance of winning.
   * No cost is as high as that of a move that loses the game needlessly.
   */
  cost: number;
  /** Whether the played move loses the game, at once or with the garbage that follows it. */
  loses: boolean;
  /** The played move, and those of its plan as far as nothing comes by chance. */
  line: string[];
  /** Why the best move is better, the weightiest first. None if there is no cost. */
  reasons: Reason[];
}

/** One thing in which the results of two moves differ. */
export interface Reason {
  /** What the played move does wrong, in a few words: `hole`, `covered trigger`. */
  name: string;
  played: Remark;
  best: Remark;
}

/** A sentence about a move, and the cells that it speaks of, on the field as the piece lands. */
export interface Remark {
  text: string;
  places: Place[];
}

export interface AiOption {
  name: string;
  help: string;
  kind: "integer" | "number" | "choice" | "text";
  default: string;
  min?: number;
  max?: number;
  choices?: string[];
  isWeight: boolean;
}

export interface AiInfo {
  name: string;
  description: string;
  games: GameName[];
  options: AiOption[];
}

export interface Catalog {
  version: string;
  /** The vector back end. */
  simd: string;
  games: { name: GameName; defaultAi: string; presets: string[] }[];
  ais: AiInfo[];
}

export interface Rules {
  game: GameName;
  /** The nearest preset, and the keys that differ from it. */
  spec: string;
  keys: { name: string; help: string; value: string }[];
}

/** A Puyo field's chain, as `tumi simulate --json` has it. */
export interface Simulation {
  chains: number;
  score: number;
  field: string;
  nuisance: number;
  frames: number;
  steps: { score: number; groups: string[]; nuisance_cleared: number; field: string }[];
}

/** What is due after the next move, and what a running chain has sent. */
export type Incoming = [due: number, pending: number];

/** A field with one thing happening on it. It stays in view until its player's next shot. */
export interface Shot {
  seat: number;
  /** The move that it belongs to, from 1. */
  number: number;
  frame: number;
  frames: number;
  action: "place" | "pop" | "fall" | "rest" | "nuisance";
  /** A letter for each place once all has come to rest. */
  cells: string;
  /** How many rows above its place each cell starts. */
  rise: number[];
  /** The piece, or what pops. */
  marked: Place[];
  /** The step of the chain, or the rows cleared. */
  size: number;
  sent: number;
  /** What no longer waits for its player: it is cancelled, or arrives. */
  removed: number;
  queue: string[];
  held?: string;
  counts: number[];
  /** In a film: what waits for each seat. */
  incoming: Incoming[];
  caption: string;
  /** The total of a chain that has just ended. */
  total?: string;
}

/** What stays the same throughout a game. */
export interface Stage {
  columns: number;
  rows: number;
  visibleRows: number;
  fatalPlaces: Place[];
  hasHold: boolean;
  countNames: string[];
  incomingPerRow: number;
  /** The column and row of each cell of a piece in the queue. */
  shapes: Record<string, number[][] | undefined>;
}

/** Some moves, played from a position. */
export interface Rehearsal {
  game: GameName;
  stage: Stage;
  /** The first is the position at rest. */
  shots: Shot[];
  /** Null if the queue has run out, or nuisance or garbage has come by chance. */
  after: Position | null;
  /** The moves in a simulator or a fumen viewer. */
  link: string | null;
  /** What was left out when the position was read. */
  notes: string[];
}

export interface GameOptions {
  game?: GameName;
  /** A name for each of one or two seats: an AI spec, or `person`. Only the record uses them. */
  players?: string[];
  seed?: number;
  rules?: string;
  /** The pairs or pieces in sight, the falling one included. */
  visible?: number;
  maxTurns?: number;
  colors?: number;
  marginSeconds?: number;
  /** Solo Puyo: the game ends at a chain of this many points. */
  target?: number;
  /** Solo Puyo or guideline: `N/M` for N nuisance puyos or garbage rows after every Mth move. */
  rain?: string;
}

export interface Result {
  ending: "top-out" | "double-top-out" | "target" | "limit" | "forfeit";
  winner: number | null;
  forfeit?: { seat: number; fault: string; message: string };
  seats: { moves: number; chains: number; score: number; lines: number; attacks: number }[];
}

/** A piece that has yet to be placed. */
export interface Hand {
  piece: string;
  places: Place[];
  /** Where each of its cells would land. */
  ghost: Place[];
  /** The move that `drop` would make. */
  placement: string;
  /** Whether it cannot sink any further. */
  rests: boolean;
  queue: string[];
  held?: string;
}

/** A game at one moment. */
export interface Scene {
  frame: number;
  result: Result | null;
  seats: { isToMove: boolean; moves: number; incoming: Incoming; hand: Hand | null }[];
  /** What has happened since the last scene. */
  shots: Shot[];
}

export interface GameRecord {
  game: GameName;
  title: string;
  players: string[];
  result: Result;
  turns: { number: number; seat: number; placement: string; position: Position }[];
}

export interface Note {
  piece: string;
  played: string;
  candidates: [label: string, verdict: string, places: Place[], piece: string][];
  plan: Words;
}

/** A record as the replay page shows it. */
export interface Film {
  game: GameName;
  stage: Stage;
  title: string;
  players: string[];
  result: string;
  verdicts: string[];
  summaries: string[];
  link: string | null;
  offer: string | null;
  length: number;
  start: number;
  end: number;
  shots: Shot[];
  /** These four are the frames at which stepping halts. */
  steps: number[];
  moves: number[];
  clears: number[];
  attacks: number[];
  notes: Record<number, Note | undefined>;
}

export interface BotOptions {
  /** By default, that of the guideline game. */
  ai?: string;
  rules?: string;
  timeMs?: number;
}

/** A message of the Tetris Bot Protocol. */
export interface TbpMessage {
  type: string;
  [member: string]: unknown;
}

/** Where the package's files are, for a bundler that does not follow `import.meta.url`. */
export interface LoadOptions {
  /** The address, the bytes or the compiled form of `tumi.wasm`. */
  wasm?: string | URL | BufferSource | WebAssembly.Module;
  /** Starts `worker.js`. */
  worker?: () => Worker;
}

/** One square of a falling piece, from 0 at the bottom left. */
export type Cell = readonly [row: number, column: number];

export interface PlayerOptions {
  /** `flat-out` unless given. The next four replace a part of it. */
  pace?: "beginner" | "casual" | "skilled" | "expert" | "flat-out";
  /** The milliseconds for which it looks at a new piece. */
  reaction?: number;
  /** The most keys a second. */
  keys?: number;
  /** The most moves a minute. */
  moves?: number;
  drop?: "hard" | "soft";
  /** How often in a second the game calls `frame`; 60. */
  fps?: number;
  /** `thread`, the default, is a worker, unless the loop far outruns real time. `inline` gives the same keys on every machine. */
  think?: "thread" | "inline";
  /** With `host`, no keys come, and the game makes the move that `goal` names. */
  steer?: "keys" | "host";
  /**
   * The game's own turns: the cells after a turn key, or nothing if it is blocked. `turns` counts the clockwise quarter
   * turns since the piece appeared. It runs inside `frame`, and must not call Tumi.
   */
  turn?: (piece: { piece: string | null; cells: Cell[]; turns: number; key: string }) => readonly Cell[] | null | undefined;
}

/** What has gone wrong in a player's games. Times are in the game's frames, and null until measured. */
export interface PlayerReport {
  pieces: number;
  /** The pieces that locked elsewhere than the AI chose. */
  astray: number;
  /** Those for which the AI's answer did not come in time. */
  late: number;
  /** Those after which the board was not what the rules predict. */
  unexpected: number;
  lostKeys: number;
  keyFrames: number;
  rowFrames: number | null;
  moveFrames: number | null;
  stepFrames: number | null;
  /** How the game differs from its rules. */
  findings: string[];
  samples: string[];
  /** All of it for a developer to read, and as a file for `tumi rules --check`. */
  text: string;
}
