import type { Title } from "./protocol.js";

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
  /** To send back with the next edit. */
  memory: object;
  /** The one of マイルール that was picked, or else all that have these rules. */
  set_names: string[];
  /** Whether these rules can be had again once others take the form. */
  is_kept: boolean;
  /** Whether starting with them loses usual rules that are saved nowhere. */
  erases_usual: boolean;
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
