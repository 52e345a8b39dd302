"""Aligning an upload with its template."""
