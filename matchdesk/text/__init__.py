"""Normalising and cutting text, always with the way back to what the user typed."""
