"""The core's Reader, on the local models. Nothing heavy is imported until the cache misses."""

import json
import operator
import os
import shutil
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gitclaims.core.reader import Entailment
from gitclaims.errors import GitclaimsError
from gitclaims.models.cache import Cache, cache_folder
from gitclaims.models.local.sources import EMBEDDING, ENTAILMENT, Source

if TYPE_CHECKING:
    from gitclaims.models.local.runtime import EmbeddingModel, EntailmentModel

_GRAPH_VERSION = 1


class LocalReader:
    def __init__(self, folder: Path | None = None) -> None:
        if folder is None and (named := os.environ.get("GITCLAIMS_MODEL_DIR")):
            folder = Path(named).expanduser()
        self._entailment_source = Source(ENTAILMENT, folder)
        self._embedding_source = Source(EMBEDDING, folder)
        self._vectors: dict[str, list[float]] = {}

    @property
    def fingerprint(self) -> str:
        return f"{self._entailment_source.fingerprint()}-{self._embedding_source.fingerprint()}"

    def is_ready(self) -> bool:
        return all(source.present() for source in (self._entailment_source, self._embedding_source))

    def prepare(self) -> None:
        """Downloads, builds and loads both models now."""
        _ = self._entailment_model, self._embedding_model

    def entail(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        return [self._entail(*pair) for pair in pairs]

    def similarity(self, rows: Sequence[str], columns: Sequence[str]) -> list[list[float]]:
        vectors = [self._embed(text) for text in columns]
        return [[sum(map(operator.mul, row, column)) for column in vectors] for row in map(self._embed, rows)]

    def word_matches(self, one: Sequence[str], other: Sequence[str]) -> tuple[list[float], list[float]]:
        key = json.dumps([one, other])
        held = self._matches.get(key)
        if held is None:
            held = json.dumps(self._embedding_model.word_matches(one, other))
            self._matches.put(key, held)
        forward, backward = json.loads(held)
        return forward, backward

    def _entail(self, premise: str, hypothesis: str) -> Entailment:
        key = json.dumps([premise, hypothesis])
        if held := self._entailments.get(key):
            return Entailment(*json.loads(held))
        judgement = self._entailment_model.judge(premise, hypothesis)
        self._entailments.put(key, json.dumps(judgement))
        return judgement

    def _embed(self, text: str) -> list[float]:
        if text not in self._vectors:
            held = self._embeddings.get(text)
            if held is None:
                held = json.dumps(self._embedding_model.embed(text))
                self._embeddings.put(text, held)
            self._vectors[text] = json.loads(held)
        return self._vectors[text]

    @cached_property
    def _entailments(self) -> Cache:
        return Cache(f"entailments/{self._entailment_source.fingerprint()}")

    @cached_property
    def _embeddings(self) -> Cache:
        return Cache(f"embeddings/{self._embedding_source.fingerprint()}")

    @cached_property
    def _matches(self) -> Cache:
        return Cache(f"word-matches/{self._embedding_source.fingerprint()}")

    @cached_property
    def _entailment_model(self) -> "EntailmentModel":
        folder = cache_folder() / "graphs" / f"{self._entailment_source.fingerprint()}-{_GRAPH_VERSION}"
        return _load_entailment(self._entailment_source, folder)

    @cached_property
    def _embedding_model(self) -> "EmbeddingModel":
        from gitclaims.models.local.runtime import EmbeddingModel

        files = self._embedding_source.fetch()
        try:
            return EmbeddingModel(files)
        except Exception as error:  # ONNX Runtime and tokenizers raise bare Exceptions.
            raise _unusable(files, error) from error


def _load_entailment(source: Source, folder: Path) -> "EntailmentModel":
    from filelock import FileLock

    from gitclaims.models.local.runtime import EntailmentModel

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        try:
            return EntailmentModel(folder)
        except Exception:  # Not built yet, or damaged since.
            return _build_entailment(source.fetch(), folder)


def _build_entailment(files: dict[str, Path], folder: Path) -> "EntailmentModel":
    from gitclaims.models.local.deberta_graph import build
    from gitclaims.models.local.runtime import EntailmentModel

    print("gitclaims: preparing the entailment model, once", file=sys.stderr)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    try:
        build(files, folder)
        return EntailmentModel(folder)
    except OSError:
        raise
    except Exception as error:
        raise _unusable(files, error) from error


def _unusable(files: dict[str, Path], error: Exception) -> GitclaimsError:
    return GitclaimsError(
        f"this model cannot be loaded ({error}), so nothing was checked",
        path=str(files["tokenizer.json"].parent),
        remedy="Its files are damaged or belong to another model. Delete them and download them again.",
    )
