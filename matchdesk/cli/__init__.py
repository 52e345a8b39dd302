"""The command line. It holds no rules of its own."""
