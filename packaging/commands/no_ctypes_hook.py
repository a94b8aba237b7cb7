"""Takes the place of PyInstaller's hook for ctypes.

That one imports ctypes at every start, and hides the name of a missing system library.
"""


def install() -> None:
    pass
