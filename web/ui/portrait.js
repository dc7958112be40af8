// The faces at the table.

/** Those that the person may wear. */
export const FACES = ["plain"];
