"""Measurements of speed, memory and strength. Run each with `python -m benchmarks.<name>`."""
