"""What a round on the table may be part of. Only the match loads at start-up."""
