"""A toy language that a tiny model learns in seconds."""

import json
import random
import string

from eigenname.core.document import Document
from eigenname.core.entity import Span
from eigenname.core.schemes import spans_to_tags
from eigenname.text.subwords import SubwordEncoder

PEOPLE = ["Anna Weber", "Jonas Braun", "Ida", "Paul Richter", "Nora"]
PLACES = ["Leipzig", "Bremen", "Köln", "Bad Ems", "Graz"]
FORMS = [
    "PER wohnt in LOC .",
    "Heute fährt PER nach LOC .",
    "PER lehrt an der ORG .",
    "Die ORG sucht PER .",
    "In LOC regnet es den ganzen Tag .",
    "Die LOCderiv Regierung lobt PER .",
    "Es regnet den ganzen Tag .",
]
FILLER = "Es regnet den ganzen Tag.\n\n"
NESTED = "Ida lehrt an der Universität Leipzig."
NESTED_ENTITIES = [("Ida", "PER", 0), ("Universität Leipzig", "ORG", 0), ("Leipzig", "LOC", 1)]
GAPPED = "Nora sagt, Knie und Füße sind steif."
GAPPED_NAMES = ["Nora", "Knie … sind steif", "Füße sind steif"]


def named(document):
    return [(entity.text, entity.label, entity.depth) for entity in document.entities]


def sentence(rng):
    words, spans = [], []
    for slot in rng.choice(FORMS).split():
        place = rng.choice(PLACES)
        fillers = {"PER": rng.choice(PEOPLE), "LOC": place, "ORG": f"Universität {place}"}
        filler = (fillers | {"LOCderiv": "französische"}).get(slot)
        start = len(words)
        words += (filler or slot).split()
        if filler:
            spans.append(Span(start, len(words), slot))
        if slot == "ORG":
            spans.append(Span(start + 1, len(words), "LOC", 1))
    return words, spans


def sentences(count, seed=0):
    rng = random.Random(seed)
    return [sentence(rng) for _ in range(count)]


def texts(count, seed=0):
    return [Document.from_words(words).text for words, _ in sentences(count, seed)]


def write_corpus(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for seed, (split, count) in enumerate({"train": 400, "dev": 40, "test": 40}.items()):
        lines = []
        for words, spans in sentences(count, seed):
            levels = (spans_to_tags(spans, len(words), depth) for depth in (0, 1))
            rows = enumerate(zip(words, *levels, strict=True), start=1)
            lines += ["#\ttoy\t[2027]", *("\t".join([str(n), *row]) for n, row in rows), ""]
        (folder / f"{split}.tsv").write_text("\n".join(lines), encoding="utf-8")
    return folder


def sentence_with_gaps(rng):
    words = f"{rng.choice(PEOPLE)} sagt ,".split()
    start = len(words)
    words += [" und ".join(rng.sample(["Knie", "Füße", "Arme"], 2)), "sind steif ."]
    first = Span.from_fragments([(start, start + 1), (start + 3, start + 5)], "ADR")
    return " ".join(words).split(), [
        Span(0, start - 2, "PER"),
        first,
        Span(start + 2, start + 5, "ADR"),
    ]


def write_corpus_with_gaps(folder):
    for seed, (split, count) in enumerate({"train": 400, "dev": 40, "test": 40}.items()):
        rng = random.Random(seed)
        made = [*sentences(count, seed), *(sentence_with_gaps(rng) for _ in range(count // 4))]
        lines = (json.dumps(Document.from_words(*sentence).to_dict()) for sentence in made)
        (folder / f"{split}.jsonl").write_text("\n".join(lines))
    return folder


def vocabulary():
    # "Leipzig" is left to fall into pieces.
    words = {word for words, _ in sentences(200) for word in words} - {"Leipzig"}
    words |= {"sagt", "und", "sind", "steif", "Knie", "Füße", "Arme"}
    letters = string.ascii_letters + string.digits + "äöüßÄÖÜ"
    pieces = ["Leip", "##zig", *letters, *string.punctuation, *(f"##{c}" for c in letters)]
    special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    return list(dict.fromkeys([*special, *sorted(words), *pieces]))


def subword_encoder():
    from eigenname.architectures.bilstm.embeddings import _word_pieces

    return SubwordEncoder(_word_pieces(vocabulary()))


def write_encoder(folder):
    """An untrained BERT, stored as gbert-base is: with no `model_type`."""
    import torch
    from transformers import BertConfig, BertForMaskedLM

    torch.manual_seed(0)
    pieces = vocabulary()
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_attention_heads": 2}
    model = BertForMaskedLM(BertConfig(vocab_size=len(pieces), num_hidden_layers=2, **sizes))
    # Embeddings stay frozen in training, so the words must stand out from the positions.
    model.bert.embeddings.word_embeddings.weight.data *= 8
    model.save_pretrained(folder)
    config = json.loads((folder / "config.json").read_text())
    del config["model_type"]
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "vocab.txt").write_text("\n".join(pieces), encoding="utf-8")
    (folder / "tokenizer_config.json").write_text('{"do_lower_case": false, "max_len": 512}')
    return folder


def write_bart(folder):
    """An untrained BART, with the toy vocabulary."""
    import torch
    from transformers import BartConfig, BartModel, PreTrainedTokenizerFast

    torch.manual_seed(0)
    pieces = vocabulary()
    sizes = {
        f"{side}_{name}": size
        for side in ("encoder", "decoder")
        for name, size in {"layers": 1, "ffn_dim": 128, "attention_heads": 4}.items()
    }
    ids = {"pad_token_id": 0, "bos_token_id": 2, "eos_token_id": 3, "decoder_start_token_id": 3}
    config = BartConfig(vocab_size=len(pieces), d_model=64, dropout=0, init_std=0.1, **sizes, **ids)
    BartModel(config).save_pretrained(folder)
    subword_encoder().vocabulary.tokenizer.save(str(folder / "tokenizer.json"))
    special = {"unk_token": "[UNK]", "pad_token": "[PAD]"}
    PreTrainedTokenizerFast(
        tokenizer_file=str(folder / "tokenizer.json"), **special
    ).save_pretrained(folder)
    return folder
