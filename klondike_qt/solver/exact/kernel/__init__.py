"""The search, in the subset of Python that Cython turns into C that needs no GIL.

setup.py joins these files into one extension module, so that calls between them are inlined.
Top-level names must therefore be unique across them. They also run as they are, uncompiled.
"""
