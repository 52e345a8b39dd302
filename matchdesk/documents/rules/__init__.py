"""What counts as a fault in an upload."""
