"""Model answers kept by the content of the question. A damaged or unwritable entry is only a miss."""

import contextlib
import hashlib
import os
import tempfile
from pathlib import Path


def cache_folder() -> Path:
    if named := os.environ.get("GITCLAIMS_CACHE"):
        return Path(named).expanduser()
    from platformdirs import user_cache_path

    return user_cache_path("gitclaims", appauthor=False)


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()


class Cache:
    def __init__(self, name: str) -> None:
        self._folder = cache_folder() / name

    def get(self, key: str) -> str | None:
        path = self._path(key)
        try:
            checksum, _, value = path.read_bytes().partition(b"\n")
        except OSError:
            return None
        # The checksum covers the name too, so an entry copied over another is also damage.
        return value.decode() if checksum == _digest(path.name.encode(), value).encode() else None

    def put(self, key: str, value: str) -> None:
        path, content = self._path(key), value.encode(errors="replace")
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
                draft.write(_digest(path.name.encode(), content).encode() + b"\n" + content)
            Path(draft.name).replace(path)

    def _path(self, key: str) -> Path:
        name = _digest(key.encode(errors="surrogatepass"))
        return self._folder / name[:2] / name[2:]
