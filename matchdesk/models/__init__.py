"""Everything that scores texts: the built-in matchers, encoders, networks and their training."""
