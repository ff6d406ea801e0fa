"""The registry entry."""

from eigenname.architectures.common.counted import counted_architecture
from eigenname.architectures.interface import Fitted, NameList
from eigenname.architectures.lexicon.model import Lexicon
from eigenname.core.schemes import scheme_tags
from eigenname.store.manifest import Manifest


def _from_names(names: NameList) -> Fitted:
    manifest = Manifest(architecture=LEXICON.name, levels=[scheme_tags(set(names.values()))])
    return Lexicon([(words, label, 1.0, ()) for words, label in names.items()], manifest).fitted()


LEXICON = counted_architecture(
    Lexicon,
    name="lexicon",
    summary="a list of names, of which the longest match counts",
    from_names=_from_names,
)
