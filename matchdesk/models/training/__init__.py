"""One training loop, splits and saved models."""
