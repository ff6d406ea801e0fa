"""The registry entry."""

from eigenname.architectures.common.counted import counted_architecture
from eigenname.architectures.majority.model import Majority
from eigenname.architectures.settings import COMMON

MAJORITY = counted_architecture(
    Majority,
    name="majority",
    summary="a baseline that gives every word the most frequent tag",
    reads=COMMON | {"oracle"},
)
