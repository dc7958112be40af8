// While a friend's match is open for study, the person's seat is theirs.

/** @type {{name: string} | null} */
let guest = null;

export const guestName = () => guest?.name;

/**
 * @param {string} name
 * @returns {() => void} Gives the seat back, unless another guest has taken it since.
 */
export function seatGuest(name) {
  const seated = { name };
  guest = seated;
  return () => {
    if (guest === seated) guest = null;
  };
}
