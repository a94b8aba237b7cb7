"""Lets a public named tuple gain fields, while old programs unpack it as they always did."""

from typing import Any, Self


class WithExtras:
    """Keyword-only fields beside those of a named tuple, as `os.stat_result` has.

    An extra's default is the class attribute of its name. Only other values are kept on the
    instance, so a value with none is equal to the plain tuple, and prints like it.
    """

    def _keep(self, **extras: object) -> Self:
        for name, value in extras.items():
            if value != getattr(self, name):
                vars(self)[name] = value
        return self

    def _replace(self, /, **changes: Any) -> Self:
        if unknown := {name: None for name in changes if not hasattr(self, name)}:
            super()._replace(**unknown)  # type: ignore[misc]  # Raises as a named tuple does.
        fields = super()._asdict() | vars(self)  # type: ignore[misc]
        return type(self)(**fields | changes)

    __replace__ = _replace

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a {type(self).__name__} can't be changed: use _replace")

    def __eq__(self, other: object) -> bool:
        same = super().__eq__(other)
        return vars(self) == getattr(other, "__dict__", {}) if same is True else same

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()

    def __repr__(self) -> str:
        extras = "".join(f", {name}={value!r}" for name, value in vars(self).items())
        return f"{super().__repr__()[:-1]}{extras})"
