"""A task's rows, results and held-out labels, and bringing them up to date."""
