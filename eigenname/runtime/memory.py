"""Tells glibc's allocator what to do with freed memory. Other systems need no telling."""

import ctypes
import platform

_IS_GLIBC = platform.libc_ver()[0] == "glibc"
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def release_freed_memory() -> None:
    """Building a graph frees as much as the weights take, which glibc would keep for good."""
    if _IS_GLIBC:
        ctypes.CDLL(None).malloc_trim(0)


def keep_freed_memory() -> None:
    """glibc hands a training step's tensors back to the kernel, and getting them again is slow."""
    if _IS_GLIBC:
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, 32 << 20)
        libc.mallopt(_M_TRIM_THRESHOLD, 2**31 - 1)
