"""The registry entry."""

from eigenname.architectures.common.counted import counted_architecture
from eigenname.architectures.hmm.model import Hmm
from eigenname.architectures.settings import COMMON

HMM = counted_architecture(
    Hmm,
    name="hmm",
    summary="a hidden Markov model",
    reads=COMMON | {"scheme"},
    defaults={"scheme": "bioes"},
)
