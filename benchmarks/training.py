"""Sentences per second in training, beside a plain fp32 Trainer run."""

import tempfile
from pathlib import Path

from datasets import Dataset
from transformers import DataCollatorForTokenClassification, Trainer, TrainingArguments

from benchmarks.common import parser, tokenised
from benchmarks.contenders import timed
from eigenname.architectures.bert.network import load_encoder, set_new_head
from eigenname.architectures.bert.training import trainable
from eigenname.architectures.interface import TrainingJob
from eigenname.architectures.settings import Settings
from eigenname.core.schemes import scheme_tags, spans_to_tags
from eigenname.store.fetch import GBERT, fetch_model
from eigenname.text.labelled import Sentence, to_sentences
from eigenname.training.fit import fit_network


def plain_run(sentences: list[Sentence], tags: list[str], scratch: str) -> float:
    """Random batches of 32, and later subwords masked."""
    model, tokenizer = load_encoder(fetch_model(GBERT))
    set_new_head(model, [tags])
    rows = []
    for words, spans, _ in sentences:
        row, wanted = tokenizer(words, is_split_into_words=True), spans_to_tags(spans, len(words))
        owners = row.word_ids()
        labels = [
            -100 if word in (None, before) else tags.index(wanted[word])
            for before, word in zip([None, *owners], owners, strict=False)
        ]
        rows.append({**row, "labels": labels})
    arguments = TrainingArguments(
        scratch,
        per_device_train_batch_size=32,
        num_train_epochs=1,
        save_strategy="no",
        use_cpu=True,
    )
    collator = DataCollatorForTokenClassification(tokenizer)
    trainer = Trainer(model, arguments, collator, Dataset.from_list(rows))
    return len(sentences) / timed(trainer.train)


def main() -> None:
    documents = tokenised(parser(__doc__).parse_args().data, "train")[:1500]
    sentences = to_sentences(documents)
    tags = scheme_tags({span.label for sentence in sentences for span in sentence.spans})
    with tempfile.TemporaryDirectory() as scratch:
        plain = plain_run(sentences[:160], tags, scratch)
        # Ours is timed whole, with loading, a dev check and a checkpoint.
        job = TrainingJob(sentences, [tags] * 2, Settings(epochs=1))
        where = {"device": "cpu", "checkpoints": Path(scratch), "watch": lambda tagger: None}
        seconds = timed(lambda: fit_network(trainable, job, documents[:50], **where))
    ours = len(sentences) / seconds
    print(f"plain {plain:.1f}, ours {ours:.1f} sentences per second: {ours / plain:.1f} times")


if __name__ == "__main__":
    main()
