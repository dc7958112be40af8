// What daifugo._page sends and takes. Cards are texts such as "S3".

import type { Hint, Report } from "./coach.js";
import type { Missed, PuzzleList, Solving } from "./puzzles.js";
import type { Calendar, Challenge, Lobby, MatchFacts, Outcome, Person, Rank } from "./rivalry.js";
import type { Catalogue, Draft, RuleSet, Rules, Scoring } from "./rules.js";
import type { Story } from "./story.js";
import type { GameEvent, Results, Table } from "./table.js";
import type { Options } from "./turn.js";

export type * from "./coach.js";
export type * from "./rules.js";
export type * from "./table.js";
export type * from "./turn.js";

export interface Release {
  build: string;
  runtime: string;
  micropip: string;
  stdlib: string;
  wheel: string;
  bytecode: string;
  sizes: Record<string, number>;
}

export type Params = Record<string, string | number>;

/** A sentence: a key of the locale files, and its values. */
export interface Phrase {
  code: string;
  params: Params;
}

/** Its title and buttons are under "confirm.<name>". */
export interface Question {
  name: string;
  lines: Phrase[];
}

export type Title = "tycoon" | "rich" | "commoner" | "poor" | "beggar";

export interface Move {
  text: string;
  kind: "set" | "run" | "pass" | "give" | "discard" | "name";
  rank: string | null;
  cards: string[];
  /** Like `cards`, but with "JK=S5" for a joker in a run. */
  faces: string[];
}

export interface Lesson {
  kind: "lesson";
  step: string;
  /** The person is to move, has moved, or is to read and go on. */
  stage: "task" | "done" | "rest";
  /** From 0 to 1. */
  progress: number;
  /** The cards that a task asks for. None for a pass. */
  cards: string[];
  /** What the person has just tried in its place. */
  slip: "cards" | "pass" | null;
}

interface Placing {
  place: number;
  title: Title;
}

export interface Retry {
  kind: "retry";
  /** The round of the match under study, and the move of that round, at which it began. */
  round: number;
  index: number;
  /** Which of the person's turns that was, from 1. */
  number: number;
  before: Placing;
  now: Placing | null;
}

export type Practice = Lesson | Retry | Solving;

export interface Frame {
  phase: "your-turn" | "waiting" | "round-over" | "match-over";
  table: Table;
  events: GameEvent[];
  options: Options | null;
  results: Results | null;
  story?: Story;
  /** Set once the match is over. */
  outcome?: Outcome;
  /** Set if the next frame should come sooner or later than the speed says. */
  pause?: "brief" | "reading" | null;
  /** Set on the frames of a round that is no part of the match, and is never stored. */
  practice?: Practice & { is_match_new: boolean };
  /** How many the round has had. */
  moves: number;
  match: MatchFacts;
}

export type Standings = Pick<Frame, "table" | "results" | "story">;

export interface Result {
  id: string;
  at: number;
  level: string;
  seats: number;
  place: number;
  title: Title;
  total: number;
  hinted: boolean;
  counted: boolean;
  accuracy: number | null;
  day: string | null;
  par: number | null;
}

export interface Figures {
  played: number;
  titles: Title[];
  /** How often each place was taken. */
  places: number[];
  formats: { scoring: Scoring; played: number; best: number; average: number }[];
  recent: Result[];
}

export interface Summary {
  /** By the number of seats, and then by level. */
  tables: Record<string, Record<string, Figures>>;
  history: Result[];
  rank: Rank;
}

export interface Outline {
  /** `moves[step]` is how many moves have been made at each step of the replay. */
  rounds: { finished: boolean; moves: number[]; final?: Standings }[];
  /** Whose match it is: null for the person's own, and "" for someone unnamed. */
  name: string | null;
}

export type Source = { id?: string; file?: string; fragment?: string };

export type Link =
  | { kind: "rules"; rules: Rules; costs: Phrase[] }
  | { kind: "replay" }
  | (Challenge & {
      kind: "challenge";
      rules: Rules;
      level: string;
      /** Of the person's own match on these deals. */
      state: "new" | "playing" | "waiting";
      lines: Phrase[];
    });

type Frames = { frames: Frame[]; is_resumed?: boolean };

/** Each command's result. */
export interface Replies {
  open: Frames & { catalogue: Catalogue; unreadable: Record<string, string> };
  lobby: Lobby;
  show: Frames;
  change_level: Frames;
  take_up: Frames;
  give_up: object;
  calendar: Calendar;
  start: Frames;
  start_daily: Frames;
  start_challenge: Frames;
  play: Frames;
  advance: Frames;
  next_round: Frames;
  start_lesson: Frames;
  finish_lesson: Frames;
  start_retry: Frames;
  leave_practice: Frames;
  puzzles: PuzzleList;
  find_missed: { missed: Missed[]; is_done: boolean };
  start_puzzle: Frames;
  explain: { objection: { code: string; details: Params } | null };
  hint: Hint;
  log: { events: GameEvent[]; played: string[]; hand: string[] };
  records: Summary;
  grade_records: { left: number };
  reset_records: Summary;
  export_backup: { text: string };
  import_backup: { lines: Phrase[] };
  draft: Draft;
  rule_sets: { sets: RuleSet[] };
  link_to_rules: { fragment: string };
  share: Challenge & {
    file: string;
    replay: string;
    day: string | null;
    level: string;
    is_first_try: boolean;
  };
  friends: { people: Person[] };
  open_link: Link;
  study: Outline;
  replay: { table: Table; events: GameEvent[]; hands: string[][] | null };
  /** The round's progress, and whether the match is done, with its accuracy. */
  continue_review: { progress: number; is_done: boolean; accuracy: number | null };
  report: Report;
}

export type Ask = <Command extends keyof Replies>(
  command: Command,
  args?: object,
  answers?: Record<string, boolean>,
) => Promise<Replies[Command]>;

export type WorkerMessage =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "reply"; id: number; text: string }
  | { type: "failure"; code: string; detail: string };
