"""What to ask the clerk next, and how far labels agree."""
