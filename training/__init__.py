"""Self-play training for the `master` CPU. Run `python -m training`; see docs/training.md."""
