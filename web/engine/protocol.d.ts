// What daifugo._page sends and takes. Cards are texts such as "S3".

import type { Missed, PuzzleList, Solving } from "./puzzles.js";
import type {
  Calendar,
  Challenge,
  Lobby,
  MatchFacts,
  Outcome,
  Person,
  Rank,
  Target,
} from "./rivalry.js";
import type { Story } from "./story.js";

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

export type Title = "tycoon" | "rich" | "commoner" | "poor" | "beggar";

export interface Move {
  text: string;
  kind: "set" | "run" | "pass" | "give" | "discard" | "name";
  rank: string | null;
  cards: string[];
  /** Like `cards`, but with "JK=S5" for a joker in a run. */
  faces: string[];
}

export interface LegalMove extends Move {
  effects: string[];
  foul: boolean;
}

export interface Choice {
  kind: "give" | "discard" | "name";
  rule: string;
  to: number | null;
  is_exchange: boolean;
  left: number;
  least: number;
  most: number;
  suggested: Move[];
}

export interface Options {
  moves: LegalMove[];
  can_pass: boolean;
  choice: Choice | null;
  /** What the turn asks for, and any cards that it names. */
  task: { code: "lead" | "open" | "answer" | "stop"; cards: string[] };
}

export interface GameEvent {
  kind: string;
  seat: number;
  to: number | null;
  rule: string | null;
  cards: string[];
  move: Move | null;
  suits: string;
  title: Title | null;
  /** The switches that it shows at work. */
  causes: string[];
  /** A discard of the rank that was named. */
  forced: boolean;
}

export interface Scoring {
  rounds_per_set: number;
  sets: number;
  points: number[];
  bonus: number;
}

export type RuleValues = Scoring & { jokers: number; [name: string]: boolean | number | number[] };

export interface Rules {
  values: RuleValues;
  /** By place. */
  titles: Title[];
  in_force: string[];
  /** The usual fouls that are switched off. */
  waived: string[];
  /** At any number of seats. */
  preset: string | null;
  /** Their number, unless it is the standard one. */
  unusual_seats: number | null;
  /** Their number, unless it is the standard one. */
  unusual_jokers: number | null;
  scoring: Scoring;
}

export interface Seat {
  count: number;
  /** From the last round. */
  title: Title | null;
  /** From this round, once it has a place. */
  earned: Title | null;
  points: number;
  passed: boolean;
  place: number | null;
  fate: "foul" | "downfall" | null;
}

/** Something in force for now. `name` is a rule or a term. */
export interface Mark {
  name: string;
  suits: string;
}

export interface Table {
  round: number;
  rounds: number;
  rules: Rules;
  turn: number | null;
  direction: 1 | -1;
  revolution: boolean;
  jack_back: boolean;
  reversed: boolean;
  locked_suits: string;
  number_lock: boolean;
  marks: Mark[];
  seats: Seat[];
  hand: string[];
  /** The cards in hand that came from other seats. */
  received: string[];
  /** The ranks from the weakest to the strongest, as they stand now. */
  order: string[];
  /** Whether a rule in force can change the direction. */
  can_reverse: boolean;
  pile: (Move & { seat: number })[];
  exchange: { with: number; is_rich: boolean; gave: string[]; got: string[] } | null;
}

export interface Results {
  standings: number[];
  round_scores: number[][];
  totals: number[];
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

export interface Switch {
  name: string;
  group: string;
  example: string;
  needs: string[];
}

export interface Catalogue {
  switches: Switch[];
  format_fields: string[];
  presets: Record<string, RuleValues>;
  seats: number[];
  levels: string[];
  max_rounds: number;
  max_points: number;
  rule_sets: { most: number; name_length: number };
  friends: { name_length: number };
  megabytes: { match: number; backup: number };
}

type Range = [least: number, most: number];

/** Rules being edited. */
export interface Draft extends Rules {
  /** The switches in force, the usual fouls included. */
  on: string[];
  /** Those that are switched on but cannot apply, less the usual fouls. */
  idle: string[];
  unmet: Record<string, string[]>;
  ranges: Record<string, Range>;
  point_ranges: Range[];
}

/** One of マイルール, as it is stored: `rules` has what differs from the standard ones. */
export interface StoredRuleSet {
  name: string;
  rules: object;
}

export interface RuleSet {
  name: string;
  rules: Rules;
}

/** What a backup adds to the rule sets, and how many of its own are not added as they are. */
export interface RuleSetMerge {
  added: StoredRuleSet[];
  renamed: number;
  left_out: number;
  damaged: number;
}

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

export interface Decision {
  /** Its first move's position in the round, and its own among the person's decisions, from 1. */
  index: number;
  number: number;
  grade: string;
  expected: number;
  is_choice: boolean;
  /** A move or a whole choice. Empty for a pass. */
  played: Move[];
  /** If it fell short: the best move or choice, or a sure way out. */
  better: Move[] | null;
  reason: Reason | null;
  /** The chances, in per cent, of finishing within the `top` places. */
  odds: { top: number; played: number; better: number } | null;
}

export interface Report {
  accuracy: number | null;
  verdict: "well_played" | "small_steps" | "mistakes" | "no_choice";
  deal: "good" | "even" | "poor";
  deal_value: number;
  average: number;
  points: number;
  scale: number[];
  decisions: Decision[];
  /** Positions in `decisions`: the costliest slips, the worst first, and the good finds. */
  lessons: number[];
  finds: number[];
}

export interface Outline {
  /** `moves[step]` is how many moves have been made at each step of the replay. */
  rounds: { finished: boolean; moves: number[]; final?: Standings }[];
  /** Whose match it is: null for the person's own, and "" for someone unnamed. */
  name: string | null;
}

export type Source = { id?: string; file?: string; fragment?: string };

export type Link =
  | { kind: "rules"; rules: Rules }
  | { kind: "replay"; spoils: "daily" | "challenge" | null }
  | (Challenge & {
      kind: "challenge";
      rules: Rules;
      level: string;
      target: Target | null;
      /** Of the person's own match on these deals. */
      state: "new" | "playing" | "waiting";
      is_daily: boolean;
      is_seen: boolean;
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
  check_backup: { settings: unknown; rule_sets: RuleSetMerge };
  import_backup: { added: number; damaged: number; puzzles: number };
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
) => Promise<Replies[Command]>;

export type WorkerMessage =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "reply"; id: number; text: string }
  | { type: "failure"; code: string; detail: string };

/** Why one move beats another. docs/coach.md says which details each code has. */
export interface Reason {
  code: string;
  /** The code, and how it comes about if there are several ways. */
  wording: string;
  /** The other move, or all the moves of the other choice. Empty for a pass. */
  instead_of: Move[];
  choice?: string;
  cards?: string[];
  /** The same cards, if they are a set or a run. */
  meld?: Move | null;
  seat?: number;
  suits?: string;
  rule?: string;
  count?: number;
  other_count?: number;
}

export interface Candidate {
  /** Empty for a pass. */
  moves: Move[];
  /** Those of them that one tap makes. */
  picks: Move[];
  /** The chance of the hint's `goal`. */
  percent: number;
}

export interface Hint {
  /** What to select. Empty for a pass. */
  moves: Move[];
  reason: Reason | null;
  /** A sure way out that goes on beyond the first candidate, or nothing. */
  line: Move[];
  candidates: Candidate[];
  /** The best place within reach, from 1, and whether a better one is open, though hopeless. */
  goal?: { place: number; or_better: boolean };
}
