"""The Matches page."""
