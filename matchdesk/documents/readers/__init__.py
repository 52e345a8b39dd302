"""Text out of uploaded documents, with where each piece stands."""
