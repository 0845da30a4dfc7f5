"""Tells the library where pip has put NVIDIA's libraries, as it does for PyTorch."""

import os
import sys

from corten import _functions


def add_pip_folders() -> None:
    """Each nvidia-* package has a folder of its own, such as nvidia/cudnn/lib."""
    for entry in sys.path:
        root = os.path.join(entry, "nvidia")
        # A relative entry is the working folder, from which no library should be loaded unasked.
        if not os.path.isabs(root) or not os.access(root, os.R_OK) or not os.path.isdir(root):
            continue
        for package in sorted(os.listdir(root)):
            if os.path.isdir(folder := os.path.join(root, package, "lib")):
                _functions.add_library_folder(folder)
