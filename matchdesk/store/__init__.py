"""The project folder and its SQLite file."""
