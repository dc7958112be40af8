/** Bad input, named by a code that the locale files put into words. Nothing has changed. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {Record<string, unknown>} [details]
   */
  constructor(code, details = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }
}
