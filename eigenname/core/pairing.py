"""Keeps each item of a stream beside its result, where the work reads ahead."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def paired(
    items: Iterable[_Item], work: Callable[[Iterator[_Item]], Iterable[_Result]]
) -> Iterator[tuple[_Item, _Result]]:
    """`work` gives one result for each item, in order. Only the unanswered items are held."""
    waiting: deque[_Item] = deque()

    def remembered() -> Iterator[_Item]:
        for item in items:
            waiting.append(item)
            yield item

    for result in work(remembered()):
        yield waiting.popleft(), result
