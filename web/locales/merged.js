/** @typedef {{[key: string]: string | Words}} Words */

/**
 * One tree of several, so that each part can add its own questions and notices.
 * @param {Words[]} parts
 */
export function merged(...parts) {
  /** @type {Words} */
  const whole = {};
  for (const [key, node] of parts.flatMap(Object.entries)) {
    const known = whole[key];
    whole[key] = typeof known === "object" ? merged(known, node) : node;
  }
  return whole;
}
