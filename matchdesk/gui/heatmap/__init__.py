"""Drawing a model's explanation."""
