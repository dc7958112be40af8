"""Scripts that make data for the wheel and the site."""
