"""Tags the texts of concurrent requests together, behind a bounded queue."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError, Future
from itertools import islice

from eigenname.core.document import Document
from eigenname.core.errors import EigennameError

MOST_WAITING = 128
# Longer requests wait in a queue of their own, so that no one types behind a book.
LONG_REQUEST = 10_000
MOST_LONG_WAITING = 8

# Takes the texts, and a function to call between blocks of them.
TagMany = Callable[[list[str], Callable[[], None]], Iterable[Document]]


class BusyError(EigennameError):
    status = 429


class Answer(Future[list[Document]]):
    """A request's documents. Unlike a plain future, it can be given up while it is worked on."""

    def __init__(self, texts: list[str], tag_many: TagMany) -> None:
        super().__init__()
        self.texts = texts
        self.tag_many = tag_many
        self.is_wanted = True

    def cancel(self) -> bool:
        self.is_wanted = False
        return super().cancel()


class Batcher:
    def __init__(self, tag_many: TagMany) -> None:
        self._tag_many = tag_many
        self._short = _Lane(MOST_WAITING, together=32)
        self._long = _Lane(MOST_LONG_WAITING, together=1)

    def submit(self, texts: list[str], tag_many: TagMany | None = None) -> Answer:
        """Queue `texts`. A request with its own `tag_many` is not batched with others."""
        is_long = sum(map(len, texts)) > LONG_REQUEST
        return (self._long if is_long else self._short).submit(
            Answer(texts, tag_many or self._tag_many)
        )


class _Lane:
    """Never waits to fill a batch: it takes what has queued up during the last one."""

    def __init__(self, capacity: int, together: int) -> None:
        self._capacity = capacity
        self._together = together
        self._waiting: list[Answer] = []
        self._change = threading.Condition()
        threading.Thread(target=self._work, daemon=True).start()

    def submit(self, answer: Answer) -> Answer:
        with self._change:
            self._waiting = [other for other in self._waiting if other.is_wanted]
            if len(self._waiting) >= self._capacity:
                raise BusyError("Too many requests are waiting. Try again in a moment.")
            self._waiting.append(answer)
            self._change.notify()
        return answer

    def _work(self) -> None:
        while True:
            self._answer_some()

    def _answer_some(self) -> None:
        with self._change:
            self._change.wait_for(lambda: self._waiting)
            tag_many = self._waiting[0].tag_many
            taken = [a for a in self._waiting if a.tag_many is tag_many][: self._together]
            self._waiting = [answer for answer in self._waiting if answer not in taken]
        answers = [answer for answer in taken if answer.set_running_or_notify_cancel()]

        def stop_if_unwanted() -> None:
            if not any(answer.is_wanted for answer in answers):
                raise CancelledError

        texts = [text for answer in answers for text in answer.texts]
        try:
            documents = iter(list(tag_many(texts, stop_if_unwanted)))
        # The requests get the error, and this thread lives on for the next ones.
        except Exception as error:
            for answer in answers:
                answer.set_exception(error)
            return
        for answer in answers:
            answer.set_result(list(islice(documents, len(answer.texts))))
