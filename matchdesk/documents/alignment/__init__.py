"""Lining an upload up with its template."""
