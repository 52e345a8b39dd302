"""MatchDesk. The public Python API is `matchdesk.api`; every other module is private."""

import os

__version__ = "0.1.0"

# ONNX Runtime reads this as it is imported, and would otherwise send usage reports.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
