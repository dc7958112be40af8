"""The checked API: rounds, matches and their records, and what one seat may know."""
