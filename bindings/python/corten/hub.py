"""Downloading weights, into the folder that PyTorch uses."""

import hashlib
import os
import re
import tempfile
import urllib.request
from typing import Any
from urllib.parse import urlparse

from corten import serialization

__all__ = ["HASH_REGEX", "download_url_to_file", "get_dir", "load_state_dict_from_url", "set_dir", "urlparse"]

HASH_REGEX = re.compile(r"-([a-f0-9]*)\.")  # the start of the SHA-256, in a name such as resnet-5c106cde.pth

_folder: str | None = None


def get_dir() -> str:
    cache = os.path.join(os.environ.get("XDG_CACHE_HOME", "~/.cache"), "torch")
    return _folder or os.path.join(os.path.expanduser(os.environ.get("TORCH_HOME", cache)), "hub")


def set_dir(d: str | os.PathLike[str]) -> None:
    global _folder
    _folder = os.path.expanduser(d)


def download_url_to_file(url: str, dst: str, hash_prefix: str | None = None, progress: bool = True) -> None:
    """`dst` appears only once it is whole, and has the hash. No progress is shown."""
    dst, digest, length = os.path.expanduser(dst), hashlib.sha256(), 0
    with tempfile.TemporaryDirectory(dir=os.path.dirname(dst) or ".") as folder:
        with urllib.request.urlopen(url) as source, open(draft := os.path.join(folder, "draft"), "wb") as file:
            while block := source.read(1 << 20):
                length += file.write(block)
                digest.update(block)
            if length != int(source.headers.get("Content-Length", length)):
                raise OSError(f"{url} ended after {length} bytes")
        if not digest.hexdigest().startswith(hash_prefix or ""):
            raise RuntimeError(f"{url} has the hash {digest.hexdigest()}, which does not begin with {hash_prefix}")
        os.replace(draft, dst)


def load_state_dict_from_url(
    url: str,
    model_dir: str | None = None,
    map_location: Any = None,
    progress: bool = True,
    check_hash: bool = False,
    file_name: str | None = None,
    weights_only: bool = False,
) -> Any:
    """Loads the file, after downloading it unless it is there from before."""
    name = file_name or os.path.basename(urlparse(url).path)
    os.makedirs(folder := model_dir or os.path.join(get_dir(), "checkpoints"), exist_ok=True)
    if not os.path.exists(path := os.path.join(folder, name)):
        found = HASH_REGEX.search(name) if check_hash else None
        download_url_to_file(url, path, found[1] if found else None)
    return serialization.load(path, map_location)
