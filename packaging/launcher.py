"""Where the standalone build starts."""

import multiprocessing
import os

from matchdesk.cli.main import main

multiprocessing.freeze_support()
# PyInstaller points this at the bundle. A spreadsheet program started from here needs its own.
os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
main()
