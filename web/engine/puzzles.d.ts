// 詰め大富豪, as daifugo._page sends it. A key is a number as text, or a missed way out's position.

import type { Move } from "./protocol.js";

export interface Entry {
  key: string;
  /** Unsolved, solved with help, or solved. */
  mark: 0 | 1 | 2;
}

export type Shipped = Entry & { grade: number };
export type Missed = Entry & { hand: string[] };

export interface PuzzleList {
  shipped: Shipped[];
  daily: Shipped & { is_done: boolean };
}

export interface Solving {
  kind: "puzzle";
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
  refutation: {
    code: "beaten" | "stranded" | "passed" | "foul" | "unproved";
    plays: { seat: number; melds: Move[] }[];
    goes_on: boolean;
  } | null;
}
