/** The person's seat, which is drawn before Python starts. A test holds it to _page/person.py. */
export const PERSON = 0;
