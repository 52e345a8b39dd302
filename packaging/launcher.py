"""Where the standalone build starts."""

import multiprocessing
import os
import runpy
import sys

multiprocessing.freeze_support()
if sys.argv[1:2] == ["-m"]:  # as a download starts its process
    sys.argv = sys.argv[2:]
    runpy.run_module(sys.argv[0], run_name="__main__")
    sys.exit()

# PyInstaller points these at the bundle. A spreadsheet program started from here needs its own.
for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
    os.environ.pop(name, None)
if "LD_LIBRARY_PATH_ORIG" in os.environ:
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
# So a second process of ours must set them up again, and not count on inheriting them.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

from matchdesk.cli.main import main  # noqa: E402

main()
