"""Checking uploaded documents against templates: one function for each user action."""
