"""A blank form: its fixed wording and its slots."""
