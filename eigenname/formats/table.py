"""Every format, with what it can read, write and hold."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from eigenname.core.overlaps import ANYTHING, CONTINUOUS, FLAT, TWO_LEVELS, Capacity
from eigenname.formats import (
    brat,
    cadec,
    columns,
    delimited,
    html,
    hugging_face,
    json_corpora,
    label_studio,
    mail,
    parquet,
    pdf,
    plain,
    rewriting,
    rewriting_objects,
    rewriting_tables,
    spreadsheet,
    universal,
    web_page,
    webanno,
    wikiner,
    word,
    workbook,
    workbook_writer,
)
from eigenname.formats.corpus import Corpus
from eigenname.formats.counts import NameCounts
from eigenname.formats.record import Input, Record, Tagged, WriteOptions


@dataclass(frozen=True, kw_only=True)
class Format:
    # The texts in a file, for tagging, and the endings that mean this format there.
    read_texts: Callable[[Input], Iterator[Record]] | None = None
    endings: tuple[str, ...] = ()
    # Writes a file of the same kind with its cells changed. Without it, that is plain text.
    rewrite: rewriting.Rewrite | None = None
    # Its labelled documents, and the endings that mean this format for a corpus.
    read_corpus: Callable[[Path], Corpus] | None = None
    corpus_endings: tuple[str, ...] = ()
    # A format that is text is written to a stream. Any other is saved to a binary stream,
    # or with `is_folder`, to the path of a directory.
    write: Callable[[Iterable[Tagged], TextIO, WriteOptions], None] | None = None
    save: Callable[[Iterable[Tagged], Any, WriteOptions], None] | None = None
    is_folder: bool = False
    holds: Capacity = ANYTHING
    # Whether it stores words, so that an entity cannot begin or end inside one.
    by_word: bool = False


def _write_terminal(results: Iterable[Tagged], stream: TextIO, options: WriteOptions) -> None:
    # rich takes longer to import than `small` takes to tag a page.
    from eigenname.formats.terminal import write_terminal

    write_terminal(results, stream)


def _write_summary(results: Iterable[Tagged], stream: TextIO, options: WriteOptions) -> None:
    from eigenname.formats.summary import write_summary

    write_summary(NameCounts.of(results, options.by), stream, options.top)


_read_json = json_corpora.read_json_corpus
_delimited = partial(
    Format, read_texts=delimited.read_delimited, rewrite=rewriting_tables.rewrite_delimited
)
_tagged_words = partial(Format, by_word=True, holds=FLAT)

# Where several share an ending, the first is what that ending means.
FORMATS = {
    "text": Format(read_texts=plain.read_whole, endings=(".txt", ".text", ".md")),
    "lines": Format(read_texts=plain.read_by_line, rewrite=rewriting.rewrite_lines),
    "jsonl": Format(
        read_texts=plain.read_jsonl,
        endings=(".jsonl", ".ndjson", ".json"),
        rewrite=rewriting_objects.rewrite_json,
        read_corpus=_read_json,
        corpus_endings=(".jsonl", ".ndjson"),
        write=plain.write_jsonl,
    ),
    "csv": _delimited(endings=(".csv",), write=spreadsheet.write_csv),
    "tsv": _delimited(endings=(".tsv",), write=partial(spreadsheet.write_csv, separator="\t")),
    "xlsx": Format(
        read_texts=workbook.read_workbook,
        endings=(".xlsx", ".xlsm"),
        rewrite=rewriting_tables.rewrite_workbook,
        save=workbook_writer.write_workbook,
    ),
    "parquet": Format(
        read_texts=parquet.read_parquet,
        endings=(".parquet",),
        rewrite=rewriting_objects.rewrite_parquet,
    ),
    "pdf": Format(read_texts=pdf.read_pdf, endings=(".pdf",)),
    "docx": Format(read_texts=word.read_word, endings=(".docx",)),
    "eml": Format(read_texts=mail.read_mail, endings=(".eml",)),
    "mbox": Format(read_texts=mail.read_mailbox, endings=(".mbox", ".mbx")),
    "html": Format(
        read_texts=web_page.read_web_page,
        endings=(".html", ".htm", ".xhtml"),
        write=html.write_page,
    ),
    "terminal": Format(write=_write_terminal),
    "summary": Format(write=_write_summary),
    "counts": Format(write=spreadsheet.write_counts),
    "conll": _tagged_words(
        read_corpus=columns.read_columns, corpus_endings=(".conll",), write=columns.write_conll
    ),
    "germeval": _tagged_words(
        read_corpus=columns.read_columns,
        corpus_endings=(".tsv",),
        write=columns.write_germeval,
        holds=TWO_LEVELS,
    ),
    "iob2": _tagged_words(read_corpus=universal.read_iob2, corpus_endings=(".iob2",)),
    "conllu": _tagged_words(read_corpus=universal.read_conllu, corpus_endings=(".conllu",)),
    "webanno": _tagged_words(read_corpus=webanno.read_webanno, holds=CONTINUOUS),
    "wikiner": _tagged_words(
        read_corpus=wikiner.read_wikiner, corpus_endings=(".wikiner",), write=wikiner.write_wikiner
    ),
    "cadec": _tagged_words(
        read_corpus=cadec.read_cadec,
        corpus_endings=(".cadec",),
        write=cadec.write_cadec,
        holds=ANYTHING,
    ),
    "words": _tagged_words(
        read_corpus=_read_json,
        corpus_endings=(".jsonl",),
        write=json_corpora.write_words,
        holds=TWO_LEVELS,
    ),
    "doccano": Format(
        read_corpus=_read_json,
        corpus_endings=(".jsonl",),
        write=json_corpora.write_doccano,
        holds=CONTINUOUS,
    ),
    "prodigy": Format(
        read_corpus=_read_json,
        corpus_endings=(".jsonl",),
        write=json_corpora.write_prodigy,
        holds=CONTINUOUS,
    ),
    "label-studio": Format(
        read_corpus=_read_json,
        corpus_endings=(".json",),
        write=label_studio.write_tasks,
        holds=CONTINUOUS,
    ),
    "brat": Format(
        read_corpus=brat.read_brat, corpus_endings=(".ann",), save=brat.write_brat, is_folder=True
    ),
    "dataset": _tagged_words(
        read_corpus=hugging_face.read_dataset,
        corpus_endings=(".parquet",),
        save=hugging_face.write_dataset,
        holds=TWO_LEVELS,
    ),
}
INPUT_FORMATS = [name for name, known in FORMATS.items() if known.read_texts]
OUTPUT_FORMATS = [name for name, known in FORMATS.items() if known.write or known.save]
CORPUS_FORMATS = [name for name, known in FORMATS.items() if known.read_corpus]


def format_by_ending(ending: str) -> str | None:
    return next((name for name, known in FORMATS.items() if ending in known.endings), None)


def corpus_format_by_ending(ending: str) -> str | None:
    return next((name for name, known in FORMATS.items() if ending in known.corpus_endings), None)
