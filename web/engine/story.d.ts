// What a frame says about the match as a whole. Places count from 0.

/** A place of `needs` or better in this round makes sure of `final` or better in the match. */
export interface Stake {
  final: number;
  /** Null once any place will do. */
  needs: number | null;
}

export interface Story {
  /** Only while the last round is in play. */
  stake: Stake | null;
  /** What the winner of a set's last round got on top. */
  bonus: { seat: number; points: number } | null;
  /** The set that has just ended, counted from 1, if another follows. */
  set_ended: number | null;
  /** If 下剋上 ended the round, the key of its sentence, under `event`. */
  uprising: string | null;
  /** The seats that ended the match on equal points, each group in its final order. */
  ties: number[][];
}
