"""The built-in matcher, which needs no download."""
