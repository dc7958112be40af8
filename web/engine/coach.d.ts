import type { Move } from "./protocol.js";

export interface NamedMove extends Move {
  /** Whether another move that is named with it has the same shape and rank. */
  has_namesake?: boolean;
}

export interface Decision {
  /** Its first move's position in the round, and its own among the person's decisions, from 1. */
  index: number;
  number: number;
  grade: string;
  expected: number;
  is_choice: boolean;
  /** A move or a whole choice. Empty for a pass. */
  played: NamedMove[];
  /** If it fell short: the best move or choice, or a sure way out. */
  better: NamedMove[] | null;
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

/** Why one move beats another. docs/coach.md says which details each code has. */
export interface Reason {
  code: string;
  /** The code, and how it comes about if there are several ways. */
  wording: string;
  /** The other move, or all the moves of the other choice. Empty for a pass. */
  instead_of: NamedMove[];
  choice?: string;
  cards?: string[];
  /** The same cards, if they are a set or a run. */
  meld?: NamedMove | null;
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

export interface Hint {
  /** What to select. Empty for a pass. */
  moves: NamedMove[];
  reason: Reason | null;
  /** A sure way out that goes on beyond the first candidate, or nothing. */
  line: NamedMove[];
  candidates: Candidate[];
  /** The best place within reach, from 1, and whether a better one is open, though hopeless. */
  goal?: { place: number; or_better: boolean };
}
