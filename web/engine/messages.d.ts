// What the page and its worker tell each other, around Python's own messages.

export interface Release {
  build: string;
  runtime: string;
  micropip: string;
  stdlib: string;
  wheel: string;
  bytecode: string;
  /** The seeds of the prepared first rounds. */
  openings: number[];
  sizes: Record<string, number>;
}

export type WorkerMessage =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "reply"; id: number; text: string }
  | { type: "failure"; code: string; detail: string };
