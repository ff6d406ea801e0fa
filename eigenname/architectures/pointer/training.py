"""Sets a pointer network up for the trainer."""

from functools import partial

from eigenname.architectures.common.pretrained import (
    HEAD_SPEED_UP,
    prepare_fine_tuning,
    subword_encoder,
)
from eigenname.architectures.interface import Trainable, TrainingJob
from eigenname.architectures.pointer.loss import SequenceLoss, SequenceTargets
from eigenname.architectures.pointer.network import WINDOW, load_bart, save
from eigenname.architectures.pointer.search import PointerModel
from eigenname.store.fetch import fetch_model
from eigenname.store.stored_model import window_of


def trainable(job: TrainingJob) -> Trainable:
    settings, labels = job.settings, job.manifest().labels
    network, tokenizer = load_bart(fetch_model(settings.base_model), len(labels))
    encoder = subword_encoder(tokenizer)
    network.start_symbols_as([encoder.suffix, *(encoder.encode([x]).ids.tolist() for x in labels)])
    prepare_fine_tuning(network.bart, network.bart.get_input_embeddings(), on_cpu=job.on_cpu)
    manifest = job.manifest(
        window=window_of(network.bart.config.to_dict(), WINDOW),
        representation=settings.representation,
        discontinuous=any(span.gaps for sentence in job.sentences for span in sentence.spans),
    )

    def learning_rate(name: str) -> float:
        return settings.learning_rate * (HEAD_SPEED_UP if name.startswith("head") else 1)

    return Trainable(
        network=network.train(),
        encoder=encoder,
        manifest=manifest,
        targets=partial(SequenceTargets, manifest=manifest, longest=network.longest),
        loss=SequenceLoss(),
        learning_rate=learning_rate,
        epochs=10,
        patience=5,
        as_model=lambda copy, manifest, bf16: PointerModel(
            copy.eval(), encoder, manifest, bf16=bf16
        ),
        save=lambda copy, manifest, folder: save(copy, tokenizer, manifest, folder),
    )
