"""MatchDesk. The public Python API is `matchdesk.api`; every other module is private."""

__version__ = "0.1.0"
