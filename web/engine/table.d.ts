import type { Move, Rules, Title } from "./protocol.js";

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
  /** Its one word, as on a banner: a rule or a term. */
  term: string;
  /** Whether the announcer tells it. The log tells all. */
  is_news: boolean;
  /** A discard of the rank that was named. */
  forced: boolean;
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

/** The person's last trade before play. A swap of whole hands overtakes the exchange. */
export interface Exchange {
  kind: "exchange" | "upheaval";
  with: number;
  is_rich: boolean;
  gave: string[];
  got: string[];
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
  exchange: Exchange | null;
}

export interface Results {
  standings: number[];
  round_scores: number[][];
  totals: number[];
}
