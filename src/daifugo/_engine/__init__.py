"""A position, its legal moves, and one unchecked step."""
