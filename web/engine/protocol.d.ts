// biome-ignore-all format: generated
// Generated from src/daifugo/_page/ by `python build.py protocol`. Do not edit.

// What goes with every command and every reply.

/** A sentence for the page to word. */
export interface Phrase {
  /** A key of the locale files. */
  code: string;
  /** Some are worded by their name, such as `level`, `day` and `standing`. */
  params: Record<string, string | number | string[] | Phrase>;
}

/** Its title and buttons are under "confirm.<name>". */
export interface Question {
  name: string;
  lines: Phrase[];
  /** One that the person may switch off with their yes, so as not to be asked again. */
  setting: string | null;
}

export interface Refusal {
  /** Its sentence is under "refusal.<code>". */
  code: string;
  details: Record<string, string | number | string[]>;
}

export interface Request {
  command: string;
  args: object;
  /** In milliseconds, by the device's clock. */
  now: number;
  /** Random hex digits, for any match that the command starts. */
  entropy: string;
  /** The stored document. */
  settings: string | null;
  /** To the questions that this command has put so far. */
  answers: Record<string, boolean>;
}

/** A `question` to answer first, a `refusal`, or else all the other fields. */
export interface Reply {
  question?: Question;
  refusal?: Refusal;
  /** It holds only what the person may see. */
  result?: unknown;
  /** The documents to store, all or none. They hold hidden cards, and stay on this device. */
  store?: Record<string, string>;
  /** The documents to keep aside first, each with its refusal's code. */
  unreadable?: Record<string, string>;
  /** If the page cannot store the documents, it forgets them, and opens again. */
  is_atomic?: boolean;
  /** Whether the page is to send `work`. */
  has_chores?: boolean;
  /** Its words are under "notice.<notice>". */
  notice?: string | null;
}

// 身代 and its stations. Fortunes are in 両.

export interface Station {
  name: string;
  /** From 0. */
  step: number;
  /** The least that it takes. */
  fortune: number;
  room: string;
  dress: Title;
}

export interface Wealth {
  fortune: number;
  station: Station;
  next: Station | null;
}

export interface Career extends Wealth {
  stations: Station[];
  matches: number;
  rounds_won: number;
  revolutions: number;
}

export interface Takings extends Wealth, SheetPart {
  earned: number;
  /** Whether that reached the station. */
  has_risen: boolean;
}

// The calendar of 今日の一戦.

export interface DayResult {
  total: number;
  /** Whether it counts, and is as good as 達人's. */
  is_par: boolean;
  /** How it compares with 達人's. */
  versus: Phrase | null;
}

/** A day's result to tell friends of, which names no card. */
export interface DayLine {
  day: string;
  places: number[];
  total: number;
  notes: Phrase[];
}

export interface Calendar {
  today: string;
  days: Record<string, DayResult>;
  streak: number;
  longest: number;
  /** Of the day that was asked about, if it was played. */
  line: DayLine | null;
}

// 手柄.

export type Shelf = "play" | "finish" | "match" | "rivals";

export interface ShelvedMedal extends Medal {
  is_earned: boolean;
}

export interface MedalShelf {
  name: Shelf;
  medals: ShelvedMedal[];
}

export interface Collection {
  earned: number;
  total: number;
  shelves: MedalShelf[];
}

// Links, and friends' results.

export interface Person {
  name: string;
  total: number;
  level: string;
  hinted: boolean;
  counted: boolean;
  /** Null for a score that does not count. */
  place: number | null;
  /** Empty where only the total is known. */
  rounds: Placing[];
  is_own: boolean;
  tags: Phrase[];
}

export interface Friends {
  people: Person[];
  level: string;
  /** Whether the match is, so that the table can be sent on. */
  is_over: boolean;
}

/** A table of results, and the link that carries it on. */
export interface Challenge {
  people: Person[];
  level: string;
  challenge: string;
  about: Phrase[];
  /** What the friend reads above the link. */
  message: Phrase;
}

export interface Shared extends Challenge {
  file: string;
  replay: string;
  is_first_try: boolean;
}

export interface Fragment {
  fragment: string;
}

export interface NoLink {
  kind: "none";
}

export interface DailyLink {
  kind: "daily";
}

export interface ReplayLink extends Fragment {
  kind: "replay";
}

export interface JoinLink extends Fragment {
  kind: "join";
}

export interface RulesLink {
  kind: "rules";
  rules: Rules;
  costs: Phrase[];
  /** Whether the switch that makes them the usual rules starts on. */
  keeps: boolean;
}

export interface ChallengeLink extends Challenge {
  kind: "challenge";
  fragment: string;
  offer: "in_play" | "played" | "challenge";
  /** What the person would be accepting. */
  lines: Phrase[];
  rules: Rules;
}

export type Link = NoLink | DailyLink | JoinLink | ReplayLink | RulesLink | ChallengeLink;

// A table of several phones: the messages between them, and what each page is to do.

export type Stamp = "hello" | "nice" | "hurry" | "ouch" | "sorry" | "thanks";

/** The first message, and any change of name. */
export interface Hello {
  kind: "hello";
  /** Known only to this phone and the host. It wins the seat back. */
  key: string;
  name: string;
  face: string;
}

export interface Playing {
  kind: "play";
  /** That of the frame on which the moves were chosen. */
  moment: string;
  moves: string[];
}

export interface Stamping {
  kind: "stamp";
  stamp: Stamp;
}

/** For the next deal. */
export interface Ready {
  kind: "ready";
}

export interface Bye {
  kind: "bye";
}

/** Of the next match. */
export interface Setup {
  kind: "setup";
  seats: number;
  level: string;
  has_rivals: boolean;
}

export interface NextRules {
  kind: "rules";
  rules: object;
}

export interface Managing {
  kind: "remove" | "stand_in";
  /** An attendee's `id`. */
  person: number;
}

/** An absent person's, cards and all, to one who waits. Both are named by their `id`. */
export interface GivingSeat {
  kind: "give_seat";
  person: number;
  to: number;
}

/** The page could not draw what the host has sent. */
export interface Garbled {
  kind: "garbled";
}

export type FromGuest = Hello | Playing | Stamping | Ready | Bye;

export type Intention = FromGuest | Setup | NextRules | Managing | GivingSeat | Garbled;

/** One person's, over the matches that this table has finished. */
export interface Tally {
  place: number;
  matches: number;
  wins: number;
  points: number;
}

export interface Attendee {
  id: number;
  name: string;
  face: string;
  /** Null for one who waits for the next match. */
  seat: number | null;
  state: "here" | "away" | "cpu";
  is_ready: boolean;
  tally: Tally | null;
}

export interface Room {
  kind: "room";
  /** The host comes first. */
  people: Attendee[];
  own: number;
  setup: Setup;
  rules: Rules;
  /** Whether a match is under way. */
  is_playing: boolean;
  /** The seconds until the next deal. */
  countdown: number | null;
}

/** What the last sheet of a match says of the evening. */
export interface Interval extends SheetPart {
  people: Attendee[];
  /** Those of the next match, if the host has changed them. */
  new_rules: Rules | null;
}

export interface Moved {
  kind: "frame";
  frame: Frame;
  arrival: Arrival;
  /** On the viewer's turn, what they know, by which their phone explains a refusal. */
  position: string | null;
  /** The whole match, once it is over. */
  record: object | null;
}

export interface Stamped {
  kind: "stamp";
  person: number;
  stamp: Stamp;
}

/** A frame that this phone has checked. */
export interface Drawn {
  kind: "shown";
  frame: Frame;
  arrival: Arrival;
}

export interface Dismissed {
  kind: "bye";
  reason: "closed" | "removed" | "full";
}

export type FromHost = Room | Moved | Stamped | Dismissed;

export type Trouble = "closed" | "removed" | "full" | "lost" | "unreachable" | "outdated" | "garbled";

/** What the page is to do now. A link is a channel to one other phone. */
export interface Update {
  /** Texts, each with its link. */
  sent: [number, string][];
  closed: number[];
  /** Null until the host has been heard. */
  room: Room | null;
  happened: (Drawn | Stamped)[];
  status: Phrase | null;
  trouble: Trouble | null;
  /** In how many milliseconds to call again. Null once this phone has left the table. */
  wake: number | null;
}

export interface Joining {
  reply: string;
}

export interface Code {
  link: number;
  text: string;
}

/** Of ICE. */
export interface Credentials {
  name: string;
  password: string;
}

export interface Scanned {
  kind: "invite" | "reply";
  link: number;
  sdp: string;
  /** For a reply to a used invitation: the link is a new one, which must answer to these. */
  reopens: Credentials | null;
}

// 成り上がり道中.

export type StopState = "closed" | "open" | "begun";

export interface Star {
  goal: Phrase;
  is_earned: boolean;
  /** Whether the match that has just ended was the first to earn it. */
  is_new: boolean;
}

export interface Opponent {
  character: string;
  level: string;
  style: string | null;
}

/** A table of the journey. Its words are under "journey.table.<id>". */
export interface Stop {
  id: string;
  state: StopState;
  host: string;
  rivals: Opponent[];
  rules: Rules;
  brings: string[];
  opens_as: Title | null;
  stars: Star[];
}

export interface Prize {
  setting: string;
  value: string;
  stars: number;
  is_earned: boolean;
}

export interface Journey {
  stops: Stop[];
  /** The first that is not cleared, or else their number. */
  at: number;
  /** What the person has risen to. */
  title: Title;
  stars: number;
  prizes: Prize[];
}

/** How a table of the journey has ended. */
export interface Outcome extends SheetPart {
  is_cleared: boolean;
  /** The rival who has the last word. */
  speaker: string;
  stars: Star[];
  /** Those that it has earned. */
  prizes: Prize[];
}

// What the lesson adds to its frames.

export type LessonStage = "task" | "done" | "rest";

export interface Lesson extends Activity {
  step: string;
  /** The person is to move, has moved, or is to read and go on. */
  stage: LessonStage;
  /** From 0 to 1. */
  progress: number;
  /** The cards that a task asks for. None for a pass. */
  cards: string[];
  /** What the person has just tried in its place. */
  slip: "cards" | "pass" | null;
  /** Whether the person has yet to join the match that comes after. */
  is_match_new: boolean;
}

// The match on the table, and the sheet that ends each of its rounds.

export interface Exit {
  /** The button's. */
  id: string;
  action: string;
  argument: string | null;
  label: Phrase;
}

/** What a feature adds to the sheet, and draws. */
export interface SheetPart {
  kind: string;
}

export interface Sheet {
  heading: Phrase[];
  /** In place of the person's place. */
  headline: Phrase | null;
  /** Whether the match has met its goal, whatever the place. */
  is_won: boolean;
  /** A paragraph each. */
  notes: Phrase[][];
  parts: SheetPart[];
  details: Phrase[];
  /** Once the match is over, these and the `details` wait behind a tap, with the points. */
  offers: Exit[];
  /** Ways to look back on a match that is over, on the sheet itself. */
  asides: Exit[];
  /** The buttons on the sheet itself: as few as will do, with the main one last. */
  exits: Exit[];
}

export interface MatchFacts extends Activity {
  /** Null at a table that has its own CPUs and rules. */
  level: string | null;
  /** For the tab on the felt. */
  occasion: Phrase[];
  /** Where a tap on it leads. */
  tab?: Exit | null;
  offers: Exit[];
  sheet: Sheet | null;
}

// What the menu offers.

export interface MenuItem {
  /** Its name is under "menu.<option>.name". */
  option: string;
  action: string;
  /** Only where the name is not enough. An item without it takes half a row. */
  about: Phrase[];
  badge: Phrase | null;
  /** Of a match that waits, which can also be given up. */
  match_id: string | null;
}

export interface Menu {
  items: MenuItem[];
}

// The backup.

export interface Exported {
  text: string;
}

export interface Imported {
  /** What was added, what was not, and what became of the rank. */
  lines: Phrase[];
}

// 詰め大富豪. A key is a number as text, or a missed way out's position.

export interface Entry {
  key: string;
  /** 0 if unsolved, 1 if solved with help, and 2 if solved. */
  mark: number;
}

export interface Shipped extends Entry {
  grade: number;
}

export interface DailyPuzzle extends Shipped {
  is_done: boolean;
}

export interface NextPuzzle extends Shipped {
  hand: string[];
}

export interface PuzzleList {
  shipped: Shipped[];
  next: NextPuzzle;
  daily: DailyPuzzle;
}

export interface Missed extends Entry {
  hand: string[];
}

export interface MissedList {
  missed: Missed[];
}

export interface Plays {
  seat: number;
  melds: Move[];
}

export type RefutationCode = "beaten" | "stranded" | "passed" | "foul";

export interface Refutation {
  code: RefutationCode;
  plays: Plays[];
  goes_on: boolean;
}

export interface Moral {
  code: string;
  move: Move;
  /** The move after it. */
  next: Move;
  last: Move;
}

export interface Solving extends Activity {
  key: string;
  /** Null, like the grade, for a missed way out. */
  number: number | null;
  grade: number | null;
  /** The key of the next one that is unsolved. */
  next: string | null;
  stage: "open" | "solved" | "refuted" | "answer";
  is_helped: boolean;
  unseen: string[];
  /** To show instead, when the unseen cards are too many. */
  played: string[] | null;
  /** The switches in force beyond the standard ones. */
  unusual_rules: string[];
  answer: Move[];
  /** Whether the answer wins in its order whatever the others do. */
  is_fixed: boolean;
  refutation: Refutation | null;
  /** Of the moves that solved it. */
  moral: Moral | null;
}

// The records and the rank.

export interface Result extends Placing {
  id: string;
  at: number;
  level: string;
  seats: number;
  total: number;
  tags: Phrase[];
  may_be_sent: boolean;
}

export interface FormatFigures {
  scoring: Scoring;
  played: number;
  best: number;
  average: number;
}

export interface Figures {
  played: number;
  titles: Title[];
  /** How often each was taken. */
  places: number[];
  formats: FormatFigures[];
  recent: Placing[];
  /** Of those of the recent matches that the coach has gone over. */
  accuracies: number[];
}

/** A rank is -10 to -1 for 10級 to 1級, and 1 to 10 for 初段 to 十段. */
export interface Standing {
  rank: number;
  next: number | null;
  /** Towards the next, out of `step`. */
  points: number;
  step: number;
}

export interface Rating {
  rating: number;
  rank: number;
}

export interface Rank extends Standing {
  /** Where each of the latest matches left it. */
  recent: Rating[];
  /** The best rank that a level can give, where that is not the top. */
  ceilings: Record<string, number>;
}

export interface RankChange extends Standing, SheetPart {
  /** In points. Null if no total could have moved it. */
  change: number | null;
  /** In ranks. */
  steps: number;
  /** Why it did not move, or no further. */
  note: Phrase | null;
}

export interface Summary {
  /** By the number of seats, and then by level. */
  tables: Record<string, Record<string, Figures>>;
  history: Result[];
  rank: Rank;
  /** With `seats`, the figures to open on. */
  level: string;
  seats: number;
}

// The rivals.

export interface Rival {
  character: string;
  style: string;
  is_met: boolean;
  /** The first table of the journey where it sits. */
  found_at: string;
  wins: number;
  losses: number;
  /** Whether the person ended above it, the latest last. */
  recent: boolean[];
  /** Set if it is in the line-up to begin with. */
  level: string | null;
}

export interface Rivals {
  rivals: Rival[];
  rules: Rules;
}

// The form that edits the rules.

export interface Switch {
  name: string;
  group: string;
  example: string;
  needs: string[];
}

export interface RuleSetLimits {
  most: number;
  name_length: number;
}

export interface FriendLimits {
  name_length: number;
}

export interface FileLimits {
  match: number;
  backup: number;
}

/** All that the page needs to build its forms. */
export interface Catalogue {
  switches: Switch[];
  format_fields: string[];
  presets: Record<string, RuleValues>;
  seats: number[];
  levels: string[];
  max_rounds: number;
  max_points: number;
  rule_sets: RuleSetLimits;
  friends: FriendLimits;
  megabytes: FileLimits;
}

/** What the form shows of any rules. A range is the least and the most. */
export interface Form extends Rules {
  /** The switches in force, the usual fouls included. */
  on: string[];
  /** Those that are switched on but cannot apply, less the usual fouls. */
  idle: string[];
  unmet: Record<string, string[]>;
  ranges: Record<string, [number, number]>;
  point_ranges: [number, number][];
}

/** What the form's earlier edits have left. */
export interface Memory {
  /** Set once other rules have taken the place of the usual ones. */
  is_replaced?: boolean;
  /** The one of マイルール that they came from. */
  picked?: string;
}

/** Rules being edited. */
export interface Draft extends Form {
  /** To send back with the next edit. */
  memory: Memory;
  /** The one of マイルール that was picked, or else all that have these rules. */
  set_names: string[];
  /** Whether these rules can be had again once others take the form. */
  is_kept: boolean;
  /** Whether starting with them loses usual rules that are saved nowhere. */
  erases_usual: boolean;
  is_usual: boolean;
  /** Whether they are those of the match. */
  is_playing: boolean;
}

export interface RuleSet {
  name: string;
  rules: Rules;
  is_current: boolean;
}

export interface RuleSets {
  sets: RuleSet[];
}

export interface Named {
  /** As it was stored. */
  name: string;
}

// A match to step through, the coach's review of it, and a retry.

/** A result's `id`, a `file` or a link's `fragment`. With none, the rounds finished so far. */
export interface Source {
  id?: string;
  file?: string;
  fragment?: string;
}

export interface RoundOutline {
  finished: boolean;
  /** How many have been made at each step of the replay. */
  moves: number[];
  /** Set on the round that ended the match. */
  final?: Standings;
}

export interface Outline {
  rounds: RoundOutline[];
  /** Whose match it is: null for the person's own, and "" for someone unnamed. */
  name: string | null;
  /** The first round's, for who sits where. */
  table: Table;
  /** Whether the table is free for a position to be played again. */
  may_retry: boolean;
}

export interface ReplayStep {
  table: Table;
  events: GameEvent[];
  cut_ins: CutIn[];
  hands: string[][] | null;
}

/** The chances, in per cent, of finishing within the `top` places. */
export interface Odds {
  top: number;
  played: number;
  better: number;
}

export interface Decision {
  /** Its first move's position in the round. */
  index: number;
  /** Its own among the viewer's decisions, from 1. */
  number: number;
  grade: string;
  expected: number;
  is_choice: boolean;
  /** A move or a whole choice. Empty for a pass. */
  played: NamedMove[];
  /** If it fell short: the best move or whole choice. */
  better: NamedMove[] | null;
  /** The rest of the sure way out that `better` starts, or nothing. */
  sequel: NamedMove[];
  reason: Reason | null;
  odds: Odds | null;
}

export type Verdict = "well_played" | "small_steps" | "mistakes" | "no_choice";

export type Luck = "good" | "even" | "poor";

export interface Report {
  accuracy: number | null;
  verdict: Verdict;
  deal: Luck;
  deal_value: number;
  points: number;
  scale: number[];
  decisions: Decision[];
  /** How many more turns the viewer had, with only one legal move. */
  forced: number;
  /** Positions in `decisions`: the costliest mistakes, the worst first. */
  lessons: number[];
  /** Likewise, the good finds. */
  finds: number[];
}

/** Before move `index` of a round: in the kept match `result_id`, or else in the studied one. */
export interface Moment {
  round: number;
  index: number;
  result_id?: string;
}

export interface Habit {
  code: string;
  /** How often. */
  note: Phrase;
  /** Where it cost the most in a match, the latest first. */
  examples: Moment[];
}

export interface HabitSearch {
  is_done: boolean;
  habit: Habit | null;
}

export interface SentReplay {
  /** Null while the match goes on, or if no link can carry it. */
  fragment: string | null;
}

export interface ReviewProgress {
  /** The one that was asked for, or else the costliest so far. */
  round: number;
  /** From 0 to 1, when that round is settled and its report is ready. */
  progress: number;
  /** Of the whole match, like the accuracy. */
  is_done: boolean;
  accuracy: number | null;
}

export interface Grading {
  left: number;
  /** Whether one more match is done. */
  is_news: boolean;
}

export type RetryMode = "play" | "ask" | "answer";

export type QuizStage = "open" | "right" | "closer" | "same" | "wrong" | "answer";

/** A question. Once it is marked, play rests until the page asks to `play_on`. */
export interface Quiz {
  stage: QuizStage;
  /** The answer if there is a `reason`, and else the move of the match. */
  moves: NamedMove[];
  is_choice: boolean;
  /** Why the answer is better. */
  reason: Reason | null;
}

export interface Retry extends Activity {
  start: Moment;
  quiz: Quiz | null;
  before: Placing;
  now: Placing | null;
}

// A round as one viewer sees it. Cards are texts such as "S3", and places count from 0.

export type Title = "tycoon" | "rich" | "commoner" | "poor" | "beggar";

export interface Scoring {
  rounds_per_set: number;
  sets: number;
  points: number[];
  bonus: number;
}

/** Every field of the rules. */
export interface RuleValues extends Scoring {
  seats: number;
  jokers: number;
  /** The switches. */
  [name: string]: boolean | number | number[];
}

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
  unusual_jokers: number | null;
  scoring: Scoring;
}

export interface Placing {
  place: number;
  title: Title;
}

export interface Move {
  text: string;
  kind: "set" | "run" | "pass" | "give" | "discard" | "name";
  rank: string | null;
  cards: string[];
  /** What to draw: like `cards`, but with "JK=S5" for a joker in a run. */
  faces: string[];
}

export interface LegalMove extends Move {
  effects: string[];
  foul: boolean;
  /** A part of the meld stands for all of it if it has every card of one of these. */
  shortcuts?: string[][];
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

/** What the turn asks for, and any cards that it names. */
export interface Task {
  code: "lead" | "open" | "answer" | "stop" | "play_these" | "pass_now";
  cards: string[];
}

export interface Options {
  moves: LegalMove[];
  can_pass: boolean;
  /** There is nothing to play, so the automatic pass would make this move. */
  may_auto_pass: boolean;
  choice: Choice | null;
  task: Task;
}

export interface Explanation {
  objection: Refusal | null;
}

export interface NamedMove extends Move {
  /** Whether another move that is named with it has the same shape and rank. */
  has_namesake: boolean;
}

/** Why one move beats another. docs/coach.md says which details each code has. */
export interface Reason {
  code: string;
  /** The code, and how it comes about if there are several ways. */
  wording: string;
  /** The other move, or all the moves of the other choice. Empty for a pass. */
  instead_of: NamedMove[];
  /** The `cards`, if they are a set or a run. */
  meld: NamedMove | null;
  how?: string;
  choice?: string;
  cards?: string[];
  seat?: number;
  suits?: string;
  rule?: string;
  count?: number;
  other_count?: number;
}

export interface Candidate {
  /** Empty for a pass. */
  moves: NamedMove[];
  /** Those of them that one tap makes. */
  picks: NamedMove[];
  /** The chance of the hint's `goal`. */
  percent: number;
}

/** The best place within reach, from 1, and whether a better one is open, though hopeless. */
export interface Goal {
  place: number;
  or_better: boolean;
}

export interface Hint {
  /** What to select. Empty for a pass. */
  moves: NamedMove[];
  reason: Reason | null;
  /** A sure way out that goes on beyond the first candidate, or nothing. */
  line: NamedMove[];
  candidates: Candidate[];
  goal?: Goal;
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
  /** The key of its sentence, under `event`. */
  wording: string;
  /** Its one word, as in a cut-in: a rule or a term. */
  term: string;
  /** Whether the announcer tells it. The log tells all. */
  is_news: boolean;
  /** A discard of the rank that was named. */
  forced: boolean;
}

export interface Who {
  kind: "person" | "guest" | "cpu";
  name: string;
  /** Null for the face that the person here has chosen. */
  character: string | null;
  level: string | null;
}

export type Fate = "foul" | "downfall";

export interface Seat {
  who: Who;
  count: number;
  /** From the last round. */
  title: Title | null;
  /** Whether that still stands: it has no new one, and nobody else has earned its own. */
  keeps_title: boolean;
  /** From this round, once it has a place. */
  earned: Title | null;
  points: number;
  passed: boolean;
  place: number | null;
  fate: Fate | null;
  /** It is down to its last card or two. */
  is_close: boolean;
  /** 都落ち hangs over it, since another seat is close. */
  is_threatened: boolean;
}

/** Something in force for now. `name` is a rule or a term. */
export interface Mark {
  name: string;
  suits: string;
}

/** The viewer's last trade before play. A swap of whole hands overtakes the exchange. */
export interface Exchange {
  kind: "exchange" | "upheaval";
  /** The other seat. */
  to: number;
  is_rich: boolean;
  gave: string[];
  got: string[];
}

export interface Laid extends Move {
  seat: number;
}

export interface Table {
  viewer: number;
  /** Where it stands: a row of web/table/rooms.css. */
  room: string;
  round: number;
  rounds: number;
  rules: Rules;
  turn: number | null;
  /** 1 or -1. */
  direction: number;
  revolution: boolean;
  jack_back: boolean;
  /** The rule behind `jack_back`. */
  flipped_by: string | null;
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
  pile: Laid[];
  /** Until the viewer's first move. */
  exchange: Exchange | null;
}

export interface Results {
  standings: number[];
  round_scores: number[][];
  totals: number[];
}

/** A place of `needs` or better in this round makes sure of `final` or better in the match. */
export interface Stake {
  final: number;
  /** Null once any place will do. */
  needs: number | null;
}

/** What a round means for its match. */
export interface Story {
  /** Only while the last round is in play. */
  stake: Stake | null;
  /** Whatever the table of points leaves unsaid. */
  notes: Phrase[];
}

export interface Standings {
  table: Table;
  results: Results | null;
  story: Story | null;
}

export interface Log {
  table: Table;
  events: GameEvent[];
  played: string[];
}

/** What is on the table. Each kind adds its own fields. */
export interface Activity {
  kind: string;
  id: string;
}

export interface Hinted {
  hint: Hint;
  /** As the hint has left it. */
  activity: Activity;
}

export type Phase = "your-turn" | "waiting" | "round-over" | "match-over";

export type Arrival = "dealt" | "played" | "still";

export type Cheer = "round" | "match";

export type Pause = "meld" | "pass" | "clear" | "ending" | "reading";

export type Size = "small" | "medium" | "large";

export type Look = "plain" | "cut" | "lock" | "back" | "spade" | "revolution" | "counter_revolution" | "downfall" | "foul" | "out" | "first" | "crowned";

/** A moment that is shown large, while play goes on. */
export interface CutIn {
  /** The key of what it means, under `cut_in.means`. */
  row: string;
  /** A rule or a term. */
  name: string;
  /** Its picture and its sound. */
  look: Look;
  size: Size;
  /** Who did it, or who fell. */
  seat: number;
  suits: string;
}

/** A table and the events that led to it, whatever the activity. */
export interface Picture extends Standings {
  phase: Phase;
  /** How many the round has had. */
  moves: number;
  events: GameEvent[];
  /** What the announcer adds when the events bring a seat close to going out. */
  alerts: Phrase[];
  /** To be shown one after another. */
  cut_ins: CutIn[];
  options: Options | null;
  /** How long the frame before this one stays. Null for what a person has just done. */
  pause: Pause | null;
  /** Only CPUs are left, so the next frame comes quickly unless the viewer wants to watch. */
  may_hurry: boolean;
}

export type Metal = "bronze" | "silver" | "gold";

/** A feat, whose words are under `feat.<name>`. */
export interface Medal {
  name: string;
  metal: Metal;
  emblem: string;
  /** Whether the emblem names a rival, and is not itself to be shown. */
  is_portrait: boolean;
}

export interface Frame extends Picture {
  activity: Activity;
  /** Names this turn of this activity, also across a reload. */
  moment: string;
  /** Whether it is the table to show at the next start. */
  is_saved: boolean;
  /** What the announcer says. Null tells the events, or keeps the last line if there are none. */
  news: Phrase[] | null;
  /** Set if the viewer has just won. */
  cheer: Cheer | null;
  /** What the viewer has earned by this frame. Their own phone adds them as it shows it. */
  medals: Medal[];
}

export interface Shown {
  frame: Frame;
  /** A round starts as "dealt", and "still" has no motion or sound. */
  arrival: Arrival;
  /** The milliseconds from the frame before to this one. */
  wait: number;
  /** Whether the page is to ask for the next with `advance`. */
  goes_on: boolean;
}

export interface Commands {
  /** The next frame. A person who is out may be watching the rest at the usual pace. */
  advance: { args: { is_watching?: boolean }; result: Shown };
  /** With the line to paste for one day, by default today. */
  calendar: { args: { day?: string | null }; result: Calendar };
  career: { args: Record<string, never>; result: Career };
  catalogue: { args: Record<string, never>; result: Catalogue };
  /**
   * A new match under the same rules. The day's deals go on instead, until the person has
   * moved. The level that is in play only becomes the setting.
   */
  change_level: { args: { level: string }; result: Shown };
  /** One step towards the report on a round, or without one, on the round that cost most. */
  continue_review: { args: { round?: number | null }; result: ReviewProgress };
  delete_rule_set: { args: { name: string }; result: null };
  /** The rules, or else the usual ones, after any change of `seats` or choice of a `preset`. */
  draft: { args: { rules?: object | null; seats?: number | null; preset?: string | null; memory?: Memory | null }; result: Draft };
  explain: { args: { cards: string[] }; result: Explanation };
  export_backup: { args: Record<string, never>; result: Exported };
  feats: { args: Record<string, never>; result: Collection };
  /** One step at a time, until the coach has gone over the recent matches. */
  find_habit: { args: Record<string, never>; result: HabitSearch };
  /** The exchange that the lesson's round has earned. */
  finish_lesson: { args: Record<string, never>; result: Shown };
  /** A guest who was cut off has been told the way back, and once is enough. */
  forget_table: { args: Record<string, never>; result: null };
  /** Those who have played the deals of the match. */
  friends: { args: Record<string, never>; result: Friends };
  give_up: { args: { match_id: string }; result: null };
  /** One step through the latest kept match that is yet to be graded, and how many are left. */
  grade_records: { args: Record<string, never>; result: Grading };
  hint: { args: Record<string, never>; result: Hinted };
  import_backup: { args: { text: string }; result: Imported };
  invite: { args: { sdp: string; release: string }; result: Code };
  /** Accept the invitation in `text`. */
  join_table: { args: { text: string; sdp: string; release: string }; result: Joining };
  journey: { args: Record<string, never>; result: Journey };
  /** Back to the visit, or to the match. One yet to be joined is shown again from its deal. */
  leave: { args: Record<string, never>; result: Shown };
  /** The last, with the goodbyes. */
  leave_table: { args: Record<string, never>; result: Update };
  link_to_replay: { args: Record<string, never>; result: SentReplay };
  link_to_rules: { args: { rules: object }; result: Fragment };
  /** The round after `moves` moves: a CPU's next one may be made but not yet shown. */
  log: { args: { moves: number }; result: Log };
  /** Asked afresh, since a move that is not yet shown may have changed it. */
  menu: { args: Record<string, never>; result: Menu };
  missed_puzzles: { args: Record<string, never>; result: MissedList };
  next_round: { args: Record<string, never>; result: Shown };
  /** What the link in any text holds. Only a challenge's results are taken in. */
  open_link: { args: { text: string; is_pasted?: boolean }; result: Link };
  /** Become a host, of the stored match if there is one. */
  open_table: { args: Record<string, never>; result: null };
  /** A move, or all the moves of one choice. Either all are made, or none. */
  play: { args: { moves: string[] }; result: Shown };
  /** From the answer to a retry's question. */
  play_on: { args: Record<string, never>; result: Shown };
  puzzles: { args: Record<string, never>; result: PuzzleList };
  records: { args: Record<string, never>; result: Summary };
  /** Take what the links have brought, where null is a link's end, and what the person does. */
  relay: { args: { arrivals: ([number, string | null])[]; intentions: Intention[] }; result: Update };
  rename_rule_set: { args: { old: string; name: string }; result: Named };
  replay: { args: { round: number; step: number; reveal: boolean }; result: ReplayStep };
  /** Once its progress is 1. */
  report: { args: { round: number }; result: Report };
  reset_records: { args: Record<string, never>; result: null };
  /** Go on from the stored documents, or deal a first match, with any `opening` on screen. */
  resume: { args: { stored: Record<string, string | null>; opening?: number | null }; result: Shown };
  /** It opens on the person's last table of their own, or else on the first screen's. */
  rivals: { args: Record<string, never>; result: Rivals };
  rule_sets: { args: { current?: object | null }; result: RuleSets };
  /** New deals at the table of the match that has just ended. */
  same_rivals: { args: Record<string, never>; result: Shown };
  save_rule_set: { args: { name: string; rules: object }; result: Named };
  scan: { args: { text: string; release: string }; result: Scanned };
  /** A kept match, or else the one just finished, as a file, a replay and a challenge. */
  share: { args: { result_id?: string | null }; result: Shared };
  /** The round as it stands. */
  show: { args: Record<string, never>; result: Shown };
  /** Under the person's usual rules, or under these, which may become the usual ones. */
  start: { args: { rules?: object | null; are_usual?: boolean }; result: Shown };
  start_challenge: { args: { fragment: string }; result: Shown };
  start_daily: { args: Record<string, never>; result: Shown };
  start_lesson: { args: Record<string, never>; result: Shown };
  /** With these rivals, each at its level. The rules are fitted to their number. */
  start_own_table: { args: { levels: Record<string, string>; rules: object }; result: Shown };
  /** Also starts the open one again, with what its search has found. */
  start_puzzle: { args: { key: string; shows_answer?: boolean }; result: Shown };
  start_retry: { args: { start: Moment; mode?: RetryMode }; result: Shown };
  /** One that is begun goes on from where it was left, unless it is to be dealt anew. */
  start_table: { args: { table: string; is_anew?: boolean }; result: Shown };
  study: { args: { source: Source }; result: Outline };
  take_up: { args: { match_id: string }; result: Shown };
  /** One short step of the first chore, so that a tap never waits long behind it. */
  work: { args: Record<string, never>; result: null };
}
