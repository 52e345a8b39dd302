"""Loading torch's libraries while other threads go on."""

import ctypes
import importlib.util
import os
import sys
from pathlib import Path


def preload_torch() -> None:
    """Call it before the first `import torch`, which holds the GIL, and so the window, for as long
    as its libraries take to load. A call through ctypes does not.

    On Windows torch itself loads them through ctypes. A failure here is left to the import.
    """
    if sys.platform == "win32" or "torch" in sys.modules:
        return
    if (found := importlib.util.find_spec("torch")) and found.origin:
        dlopen = ctypes.CDLL(None).dlopen
        dlopen.argtypes, dlopen.restype = [ctypes.c_char_p, ctypes.c_int], ctypes.c_void_p
        for name, mode in (("global_deps", os.RTLD_GLOBAL), ("cpu", os.RTLD_LOCAL)):
            for file in Path(found.origin).parent.glob(f"lib/libtorch_{name}.*"):
                dlopen(bytes(file), os.RTLD_NOW | mode)
