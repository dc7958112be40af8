"""Where the person sits. A test holds web/engine/person.js to it."""

PERSON = 0
