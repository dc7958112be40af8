// The rank, the day's match, and friends' results.

import type { Result, Title } from "./protocol.js";

/** A rank is -10 to -1 for 10級 to 1級, and 1 to 10 for 初段 to 十段. */
export interface Standing {
  rank: number;
  next: number | null;
  /** Towards the next, out of `step`. */
  points: number;
  step: number;
}

export interface Rank extends Standing {
  /** Where each of the latest matches left it. */
  recent: { rating: number; rank: number }[];
  /** The best rank that a level can give, where that is not the top. */
  ceilings: Record<string, number>;
}

export interface RankChange extends Standing {
  /** In points, and in ranks. */
  change: number;
  steps: number;
  /** The total that would have left it as it was. */
  expected: number | null;
  held_by: "forfeit" | "seen" | "hinted" | "ceiling" | "unrated" | "last" | null;
}

export interface MatchFacts {
  id: string;
  level: string;
  day: string | null;
  counted: boolean;
  hinted: boolean;
  target: Target | null;
  /** Whether a link has brought results on these deals, against whichever CPUs. */
  has_friends: boolean;
}

export interface Waiting extends MatchFacts {
  total: number;
  /** Whether the person has anything at stake in it. */
  is_begun: boolean;
  round: number;
  rounds: number;
}

/** What a finished match means beyond its own table. */
export interface Outcome {
  rank: RankChange;
  par: number | null;
  streak: number;
  /** The days from today on whose matches are finished. */
  days: string[];
  waiting: Waiting[];
}

export interface Lobby {
  /** What a restart would throw away. */
  stake: "play" | "try" | null;
  today: string;
  /** "spent" if its deals were seen, but it was not finished. */
  daily: "new" | "spent" | "playing" | "waiting" | "done";
  streak: number;
  rank: number;
  waiting: Waiting[];
}

export interface Calendar {
  today: string;
  days: Record<string, Result>;
  streak: number;
  longest: number;
  /** The day that was asked about, and the person's place in each of its rounds. */
  day: string;
  places: number[];
}

export interface Target {
  name: string;
  total: number;
}

export interface Person extends Target {
  level: string;
  hinted: boolean;
  counted: boolean;
  /** Null for a score that does not count. */
  place: number | null;
  /** Empty where only the total is known. */
  rounds: { place: number; title: Title }[];
  is_own: boolean;
}

/** A table of results, and the link that carries it on. */
export interface Challenge {
  people: Person[];
  challenge: string;
}
