// Written from core/protocol.py by `make build`.

export type Protocol =
  | Answer
  | Axes
  | Choice
  | CoinContent
  | CoinFacts
  | File
  | FileReply
  | Frames
  | FramesReply
  | Grid
  | Guess
  | NamedRow
  | Outline
  | Paste
  | PasteReply
  | Plan
  | Predicted
  | Preview
  | Question
  | Refusal
  | RefusedReply
  | Request
  | Result
  | Rivals
  | Shipment
  | ShownGrid
  | Standing
  | StepOutline
  | Stop
  | Table
  | TableContent
  | Version
  | WorldContent;

/**
 * It has the open tab's content only.
 */
export interface Answer {
  announcement?: string;
  axes?: Axes;
  fields: {
    [k: string]: string;
  };
  figures?: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [Record<string, any>, string];
  };
  formulas?: {
    [k: string]: [string, string][];
  };
  gathered?: [number, string][];
  grids?: {
    [k: string]: Grid;
  };
  guess?: Guess;
  handles: string[];
  is_own?: boolean;
  link: string;
  menus?: {
    [k: string]: {
      [k: string]: string;
    };
  };
  named?: NamedRow[];
  paragraphs?: {
    [k: string]: string[];
  };
  predicted?: Predicted;
  preview?: CoinFacts;
  problems: Refusal[];
  rivals?: Rivals;
  scoreboard?: {
    [k: string]: Standing;
  };
  shapes?: number[];
  slides?: {
    [k: string]: string;
  };
  summary?: string;
  table?: Table;
  target?: number;
  texts?: {
    [k: string]: string;
  };
  thumbs?: {
    [k: string]: number;
  };
  world?: WorldContent;
}
export interface Axes {
  /**
   * @minItems 2
   * @maxItems 2
   */
  span: [number, number];
  step: number;
  top: number;
}
/**
 * A table of text. The first cell of each row is its heading.
 */
export interface Grid {
  head: string[];
  marked?: number[][];
  rows: string[][];
}
export interface Guess {
  longRun: {
    [k: string]: number;
  };
  value: number;
}
/**
 * A row that is drawn in full, or will be once a drag gives it some trials.
 */
export interface NamedRow {
  colour: string;
  label: string;
  place: number;
  swatch: {
    [k: string]: string;
  };
  text: string;
}
export interface Predicted {
  chosen: number[];
  shapes: number[];
}
export interface CoinFacts {
  colours: {
    [k: string]: string;
  };
  counts: number[];
  given: {
    [k: string]: string;
  };
  interval: string;
  level: number | null;
  markers: string[];
  phrases: {
    [k: string]: string;
  };
  pinned: number[] | null;
  pinnedLane: [[number, number][], string] | null;
  prior: number[];
  priorName: string;
  question: string;
  rules: {
    [k: string]: number | number[];
  };
  sd: boolean;
  shaded: [number, number] | null;
  truth: number | null;
  winners: {
    [k: string]: string;
  };
  zoom: boolean;
}
/**
 * A value in the link that cannot be used.
 */
export interface Refusal {
  cell: string | null;
  field: string;
  message: string;
  row: number | null;
  text: string;
}
/**
 * The estimates on one curve. The tables are by penalty.
 */
export interface Rivals {
  longRun: {
    [k: string]: {
      [k: string]: number;
    };
  };
  places: {
    [k: string]: {
      [k: string]: number;
    };
  };
  shapes: number[];
  why: {
    [k: string]: string;
  };
}
/**
 * One player's row of the scoreboard.
 */
export interface Standing {
  bar: number;
  leads: boolean[];
  losses: string[];
}
/**
 * For assets/table/. Its places count the link's rows from 0.
 */
export interface Table {
  leader: number | null;
  order: number[];
  rows: Result[];
}
export interface Result {
  bar: number;
  chance: string;
  expected: string;
  interval: string;
  label: string;
  pull: number[];
  remark: string;
  share: string;
}
/**
 * The last world that was drawn. Its lists have a place for each of the link's rows.
 */
export interface WorldContent {
  first: number[];
  margins: string[];
  number: number;
  outcome: string;
  rates: (number | null)[];
  seed: number;
  spoken: string;
  tally: string[];
}
export interface Choice {
  detail: string;
  is_chosen: boolean;
  plan: Plan;
  text: string;
  toggles?: number;
}
/**
 * The choices that have been made. `ticks` go by line number.
 */
export interface Plan {
  counted?: string;
  find?: string;
  headed?: boolean;
  merged?: boolean;
  page?: number;
  roles?: string[];
  swapped?: boolean;
  ticks?: {
    [k: string]: boolean;
  };
}
export interface CoinContent {
  announcement?: string;
  figures?: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [Record<string, any>, string];
  };
  formulas?: {
    [k: string]: [string, string][];
  };
  gathered?: [number, string][];
  grids?: {
    [k: string]: Grid;
  };
  guess?: Guess;
  menus?: {
    [k: string]: {
      [k: string]: string;
    };
  };
  paragraphs?: {
    [k: string]: string[];
  };
  predicted?: Predicted;
  preview?: CoinFacts;
  rivals?: Rivals;
  scoreboard?: {
    [k: string]: Standing;
  };
  slides?: {
    [k: string]: string;
  };
  summary?: string;
  texts?: {
    [k: string]: string;
  };
  thumbs?: {
    [k: string]: number;
  };
}
/**
 * A CSV has its text. A slide has the other three.
 */
export interface File {
  figure?: Record<string, any>;
  name: string;
  subtitle?: string;
  text?: string;
  title?: string;
}
export interface FileReply {
  file: File;
}
/**
 * Without a `parameter` it is a table that belongs to no slider, all in `shared`.
 */
export interface Frames {
  goes_on?: boolean;
  parameter?: string;
  place?: number;
  reads: string[];
  shared?: any;
  stops?: Stop[];
  whole?: boolean;
}
/**
 * One place of a slider's thumb.
 */
export interface Stop {
  frame: Record<string, any>;
  text: string;
  value: number;
}
export interface FramesReply {
  frames: {
    [k: string]: Frames;
  };
}
export interface Outline {
  keys: string[];
  missing: number;
  name: string;
  needs_id: boolean;
  problems: string[];
  steps: StepOutline[];
  tries: number;
}
export interface StepOutline {
  ask: string;
  first_key: string;
  id: string;
  key: string;
  problem: string;
  reads: string[];
  swapped: number[];
  title: string;
  unvaried: string;
  versions: Version[];
  withdrawn: Version[];
}
export interface Version {
  asks: string;
  data: string[];
  given: string;
  hint: string;
  is_previewed: boolean;
  note: string;
  opens: string;
  prompt: string;
  question: Question | null;
  shows: string;
  sliders: string[];
  tallies: string[][];
  tells: string;
}
/**
 * An answer is a number. For a choice that is its place, from 0.
 */
export interface Question {
  accepts: [number, number][];
  choices?: string[];
  is_percent?: boolean;
  margin: string;
  mixups: [number, string][];
  points?: number[];
  right: number[];
  solution: string;
  text: string;
  within: number;
}
export interface Paste {
  plan?: Plan;
  text: string;
}
export interface PasteReply {
  paste: Preview;
}
export interface Preview {
  grid?: ShownGrid;
  is_refused?: boolean;
  parameters?: {
    [k: string]: string[];
  };
  questions?: {
    [k: string]: Choice[];
  };
  rows?: string[];
  said: string;
}
export interface ShownGrid {
  columns: [string, string][];
  counted: string;
  faulty: number | null;
  lines: [number, string[], boolean | null][];
  outcomes: string[];
  pages: [number, number] | null;
  switches: {
    [k: string]: boolean;
  };
}
export interface RefusedReply {
  refusal: string;
}
/**
 * A link alone asks for its `Answer`. At most one other key asks for something else.
 */
export interface Request {
  download?: string;
  frames?: string[];
  link: string;
  paste?: Paste;
}
/**
 * Replies that travel with the page, unasked.
 */
export interface Shipment {
  answer: Answer;
  frames: {
    [k: string]: Frames;
  };
  link: string;
}
export interface TableContent {
  announcement?: string;
  axes?: Axes;
  figures?: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [Record<string, any>, string];
  };
  formulas?: {
    [k: string]: [string, string][];
  };
  gathered?: [number, string][];
  grids?: {
    [k: string]: Grid;
  };
  is_own?: boolean;
  menus?: {
    [k: string]: {
      [k: string]: string;
    };
  };
  named?: NamedRow[];
  paragraphs?: {
    [k: string]: string[];
  };
  shapes?: number[];
  slides?: {
    [k: string]: string;
  };
  summary?: string;
  table?: Table;
  target?: number;
  texts?: {
    [k: string]: string;
  };
  thumbs?: {
    [k: string]: number;
  };
  world?: WorldContent;
}
