"""Puts trained models into the package: their thresholds, `fast`, their scores and the card."""

import shutil
import tempfile
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path

import eigenname
from eigenname.architectures.interface import Runtime
from eigenname.architectures.registry import architecture_of
from eigenname.corpora.reading import read_corpus
from eigenname.corpora.splits import GERMEVAL, split_file
from eigenname.evaluation.matching import predict
from eigenname.evaluation.scores import evaluate_tagger
from eigenname.hub.export import export_model
from eigenname.io.files import write_json
from eigenname.store.fetch import SHIPPED, WEIGHTS
from eigenname.store.manifest import Manifest
from eigenname.store.provenance import TRAINING, read_record, record_scores
from eigenname.store.stored_model import find_model
from eigenname.training.calibration import fit_calibration

# Chosen by GermEval dev and the four genres together.
THRESHOLDS = {"base": 0.45, "fast": 0.45, "small": 0.4}
GATE, CONTEXT = 0.1, 8
CREDITS = [
    "e-mails and posts: CodE Alltag (Krieg-Holz et al. 2016; Eder et al. 2020; CC BY-SA 4.0)",
    "chats and tweets: EmpiriST 2015 (CC BY-SA) and GermEval 2018 (CC BY 4.0)",
    "spoken requests, with their labelled slots: MASSIVE (FitzGerald et al. 2022; CC BY 4.0)",
    "old newspapers: NewsEye (Hamdi et al. 2021), by way of HIPE-2022 (CC BY 4.0)",
    "novels and speeches: ELTeC-deu (public domain) and the Bundestag (official works)",
    "Wikipedia's authors, by way of the Klexikon corpus (CC BY-SA)",
    "names and places: Berlin's registry offices (CC BY 3.0 DE), popular-names-by-country (CC0) "
    "and GeoNames (CC BY 4.0)",
]
ROOT = Path(__file__).parent.parent


def main() -> None:
    parser = ArgumentParser("python -m recipe.ship", description=__doc__)
    for name in ("base", "small", "germeval"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--split", nargs="+", default=["dev", "test"], help="those to score")
    options = parser.parse_args()
    for name in ("base", "small"):
        _install(getattr(options, name), name)
    _join(options.germeval)
    for split in options.split:
        gold = read_corpus(split_file(options.germeval, split))
        for name in SHIPPED:
            report = evaluate_tagger(eigenname.load(name), gold).report
            precision = architecture_of(find_model(name)).precision(Runtime())
            record_scores(WEIGHTS / name, split, report, precision, GERMEVAL)
    with tempfile.TemporaryDirectory() as scratch:
        export_model("base", repo := Path(scratch, "eigenname-base"))
        shutil.copyfile(repo / "README.md", ROOT / "model_card.md")


def _install(source: Path, name: str) -> None:
    shutil.rmtree(target := WEIGHTS / name)
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("scores.json"))
    replace(Manifest.load(target), threshold=THRESHOLDS[name]).save(target)
    # The card shows the same table as the docs.
    page = (ROOT / "docs/benchmarks.md").read_text(encoding="utf-8")
    genres = page.partition("\n## Genres\n")[2].partition("\n## ")[0].strip()
    about = {"credits": CREDITS, "comparison": f"### By genre\n\n{genres}"}
    write_json(target / TRAINING, read_record(target, TRAINING) | about)


def _join(germeval: Path) -> None:
    shutil.rmtree(target := WEIGHTS / "fast")
    target.mkdir()
    manifest = Manifest(
        architecture="cascade",
        levels=Manifest.load(WEIGHTS / "base").levels,
        near_misses=True,
        stages=["small", "base"],
        gate=GATE,
        context=CONTEXT,
    )
    manifest.save(target)
    dev = read_corpus(split_file(germeval, "dev")).documents
    calibration = fit_calibration(dev, predict(eigenname.load("fast"), dev), manifest)
    replace(manifest, calibration=calibration, threshold=THRESHOLDS["fast"]).save(target)


if __name__ == "__main__":
    main()
