"""A whole architecture in one file: each word gets the label that it last had in training."""

import json
from dataclasses import dataclass

from eigenname.architectures.interface import Architecture
from eigenname.core.entity import Span
from eigenname.store.manifest import Manifest


@dataclass
class Memory:
    labels: dict
    manifest: Manifest

    def predict(self, words, sentence_lengths):
        return [Span(n, n + 1, self.labels[w]) for n, w in enumerate(words) if w in self.labels]

    def save(self, folder):
        (folder / "memory.json").write_text(json.dumps(self.labels))
        self.manifest.save(folder)


def fit(job):
    labels = {
        s.words[e.start]: e.label for s in job.sentences for e in s.spans if e.end == e.start + 1
    }
    model = Memory(labels, job.manifest())
    return model, model.save


def open_model(stored, runtime=None, open_other=None):
    path = stored.fetch("memory.json") / "memory.json"
    return Memory(json.loads(path.read_text()), stored.manifest)


MEMORY = Architecture(
    name="memory",
    summary="a memory of single words",
    open=open_model,
    export=lambda stored, folder: open_model(stored).save(folder),
    fit=fit,
)
