import type { Move } from "./protocol.js";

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

export interface Options {
  moves: LegalMove[];
  can_pass: boolean;
  choice: Choice | null;
  /** What the turn asks for, and any cards that it names. */
  task: { code: "lead" | "open" | "answer" | "stop"; cards: string[] };
}
