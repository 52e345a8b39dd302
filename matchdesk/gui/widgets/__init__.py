"""Parts that several pages use. They know nothing of projects."""
