"""What can be proved from a view, wherever the unseen cards lie."""
