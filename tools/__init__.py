"""Scripts that make data for the wheel."""
