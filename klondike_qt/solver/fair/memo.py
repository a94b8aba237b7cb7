"""Recent answers. Unlike `lru_cache`, it can leave a search's `Cancel` out of the key."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")
_ROOM = 1024


class Memo(Generic[T]):
    def __init__(self) -> None:
        self._answers: dict[Hashable, T] = {}

    def get(self, key: Hashable, find: Callable[[], T]) -> T:
        """Nothing is kept if `find` raises."""
        answer = self._answers.get(key)
        if answer is None:
            if len(self._answers) >= _ROOM:
                self.clear()
            answer = self._answers[key] = find()
        return answer

    def clear(self) -> None:
        self._answers.clear()
