"""The window. It holds no rules of its own."""
