"""What the solver can say of a position. It is here so that naming it loads no solver."""

from enum import StrEnum


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"
