"""`matchdesk check`."""
