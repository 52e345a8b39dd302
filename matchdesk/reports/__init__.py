"""What goes into each exported file."""
