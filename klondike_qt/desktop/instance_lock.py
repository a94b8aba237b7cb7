"""Decides which launch is first for a data directory, and where the others can reach it.

The locks are the kernel's, so they go when the process does. QLockFile judges by what its file
says, and stays locked for ever if a kill or a power cut leaves that file empty.
"""

import os
import stat
import sys
import zlib
from contextlib import suppress
from pathlib import Path

_LONGEST_FOLDER = 64  # Bytes. A socket's path has room for 103, and Qt needs some of them.


class InstanceLock:
    """Locks a file in the data directory, and one in a private folder in case that fails."""

    def __init__(self, directory: Path) -> None:
        real = os.fsencode(os.path.normcase(os.path.realpath(directory)))
        name = f"klondike-{zlib.crc32(real):08x}{zlib.crc32(real[::-1]):08x}"
        folder = _private_folder()
        self._shared = directory.absolute() / "instance.lock"
        self._paths = [folder / f"{name}.lock", self._shared] if folder else [self._shared]
        self._held: dict[Path, int] = {}
        self.address = name if sys.platform == "win32" else str(folder / name) if folder else ""

    def take(self) -> bool:
        """False if another process has it. Where nothing can be locked, play goes on."""
        for path in self._paths:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._held[path] = _lock(path)
            except BlockingIOError:
                self.release()
                return False
            except OSError:
                continue
        if self._shared in self._held:
            with suppress(OSError):
                os.ftruncate(self._held[self._shared], 0)
                os.write(self._held[self._shared], os.fsencode(self.address))
        return True

    def holder_address(self) -> str:
        """The holder's private folder is not ours if it was started with another environment."""
        with suppress(OSError):
            noted = Path(os.fsdecode(self._shared.read_bytes()))
            if noted.name == Path(self.address).name and _is_private(noted.parent):
                return str(noted)
        return self.address

    def release(self) -> None:
        while self._held:
            path, descriptor = self._held.popitem()
            with suppress(OSError):  # Windows refuses, and the empty file does no harm.
                path.unlink()
            os.close(descriptor)


if sys.platform == "win32":
    import errno
    import msvcrt

    def _lock(path: Path) -> int:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT)
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:
            os.close(descriptor)
            # A drive that can't lock gives EINVAL. A held lock gives EACCES, or under wine nothing.
            raise error if error.errno == errno.EINVAL else BlockingIOError from None
        return descriptor

    def _private_folder() -> Path | None:
        return Path(os.environ["TEMP"]) if os.environ.get("TEMP") else None

    def _is_private(folder: Path) -> bool:
        return False  # A pipe has a name, but no folder.

else:
    import fcntl

    def _lock(path: Path) -> int:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            # A holder that quit just now has deleted the file that we opened.
            if not (path.exists() and os.path.samestat(os.fstat(descriptor), path.stat())):
                raise BlockingIOError
        except OSError:
            os.close(descriptor)
            raise
        return descriptor

    def _private_folder() -> Path | None:
        for base in (os.environ.get("XDG_RUNTIME_DIR"), os.environ.get("TMPDIR"), "/tmp"):
            folder = Path(base or "", f"klondike-{os.geteuid()}")
            if folder.is_absolute() and len(os.fsencode(folder)) <= _LONGEST_FOLDER:
                with suppress(OSError):
                    folder.mkdir(0o700, exist_ok=True)
                    if _is_private(folder):
                        return folder
        return None

    def _is_private(folder: Path) -> bool:
        mode, _, _, _, owner, *_ = folder.lstat()
        return stat.S_ISDIR(mode) and owner == os.geteuid() and not mode & 0o077
