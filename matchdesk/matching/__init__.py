"""Search, rescoring and groups."""
