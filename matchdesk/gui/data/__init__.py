"""The Data page, and importing."""
