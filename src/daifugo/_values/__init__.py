"""Cards, moves, events and errors, and their text. They know no rules."""
