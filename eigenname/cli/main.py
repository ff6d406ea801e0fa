"""The entry point of `eigenname`: runs a command, and exits with 130 on Ctrl-C.

Only the standard library is imported at the top, so that Ctrl-C is handled during other imports.
"""

import atexit
import os
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from types import FrameType
from typing import NoReturn

_INTERRUPTED_EXIT_CODE = 130


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run the command in `arguments` (default: `sys.argv`), and end the process."""
    # A shell starts a background job with SIGINT ignored, which must stay so.
    is_interruptible = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    handler = _InterruptHandler()
    if is_interruptible and threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGINT, handler)
        sys.unraisablehook = handler.handle_unraisable
    try:
        from eigenname.cli.commands import run_command

        exit_code = run_command(arguments)
    finally:
        handler.is_command_running = False
        # Whatever was raised: a library may have turned KeyboardInterrupt into another error.
        if handler.is_interrupted:
            _exit_interrupted()
    sys.exit(exit_code)


class _InterruptHandler:
    """Raises KeyboardInterrupt once, so that a command can clean up, or else exits at once."""

    def __init__(self) -> None:
        self.is_command_running = True
        self.is_interrupted = False

    def __call__(self, signal_number: int, frame: FrameType | None) -> None:
        if self.is_interrupted:
            os._exit(_INTERRUPTED_EXIT_CODE)
        self.is_interrupted = True
        # An exception inside the import of a C extension can abort the process or be swallowed.
        if not self.is_command_running or _is_importing(frame):
            _exit_interrupted()
        raise KeyboardInterrupt

    def handle_unraisable(self, unraisable: "sys.UnraisableHookArgs") -> None:
        """Exit if a finalizer swallowed the interrupt; Python would print it and carry on."""
        if isinstance(unraisable.exc_value, KeyboardInterrupt):
            _exit_interrupted()
        if not self.is_interrupted:
            sys.__unraisablehook__(unraisable)


def _is_importing(frame: FrameType | None) -> bool:
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    return frame is not None


def _exit_interrupted() -> NoReturn:
    """Skip interpreter shutdown, which is unsafe while a daemon thread runs native code."""
    # The signal may have arrived inside a write to the same stream, which raises RuntimeError.
    with suppress(OSError, RuntimeError, ValueError):
        sys.stderr.write("\nInterrupted.\n")
        sys.stderr.flush()
        sys.stdout.flush()
    # Libraries release their semaphores and temporary directories in these handlers.
    atexit._run_exitfuncs()
    os._exit(_INTERRUPTED_EXIT_CODE)
