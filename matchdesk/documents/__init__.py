"""Checking uploaded documents against templates."""
