"""Runs the two models on ONNX Runtime."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from gitclaims.core.reader import Entailment

_LABELS = ("entailment", "neutral", "contradiction")
_EMBEDDING_TOKENS = 256
# Together these stay within the 512 tokens that the embedding model can read.
_WORDS_AT_ONCE, _PIECES_A_WORD = 100, 5


def _session(graph: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    # A commit often shares its cores with an editor or a build, where spinning threads only get in the way.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(str(graph), options, providers=["CPUExecutionProvider"])


class _Tokenizer:
    def __init__(self, path: Path) -> None:
        self._compiled = Tokenizer.from_file(str(path)).compile()

    def ids(self, text: str | tuple[str, str]) -> list[int]:
        # A "[SEP]" in a document is a word like any other.
        return list(self._compiled.encode(text, encode_special_tokens=True, padding=None, truncation=None).ids)


class EntailmentModel:
    def __init__(self, folder: Path) -> None:
        self._config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        labels = {name.lower(): int(index) for index, name in self._config["id2label"].items()}
        self._order = [labels[name] for name in _LABELS]
        self._words = np.load(folder / "words.npy", mmap_mode="r")
        # Each takes over half a second, and neither holds the interpreter's lock meanwhile.
        with ThreadPoolExecutor(1) as pool:
            tokenizer = pool.submit(_Tokenizer, folder / "tokenizer.json")
            self._session = _session(folder / "graph.onnx")
        self._tokenizer = tokenizer.result()

    def judge(self, premise: str, hypothesis: str) -> Entailment:
        ids = self.tokens(premise, hypothesis)
        if len(ids) > 2 * self._config["max_position_embeddings"]:
            # Cutting the pair short would vouch for words that were never read.
            return Entailment(0.0, 1.0, 0.0)
        logits = self.logits(ids)[self._order].astype(np.float64)
        odds = np.exp(logits - logits.max())
        # Rounding hides the last digits, in which processors differ.
        return Entailment(*(round(float(share), 4) for share in odds / odds.sum()))

    def tokens(self, premise: str, hypothesis: str) -> list[int]:
        return self._tokenizer.ids((premise, hypothesis))

    def logits(self, ids: list[int]) -> NDArray[Any]:
        buckets = self._buckets(len(ids))
        first, last = buckets.min(), buckets.max()
        shape = (self._config["num_attention_heads"], *buckets.shape)
        feed = {
            "words": self._words[ids].astype(np.float32),
            "buckets": np.arange(first, last + 1, dtype=np.int64),
            "from_query": np.ascontiguousarray(np.broadcast_to(buckets - first, shape)),
            "from_key": np.ascontiguousarray(np.broadcast_to(buckets.T - first, shape)),
        }
        return np.asarray(self._session.run(None, feed)[0][0])

    def _buckets(self, length: int) -> NDArray[np.int64]:
        """The row of the position table for each pair of tokens: exact when near, logarithmic when far."""
        count, longest = self._config["position_buckets"], self._config["max_position_embeddings"]
        near = count // 2
        distance = np.subtract.outer(np.arange(length), np.arange(length))
        growth = np.log(np.maximum(np.abs(distance), near) / near) / np.log((longest - 1) / near)
        far = np.sign(distance) * (np.ceil(growth * (near - 1)) + near)
        rows = np.where(np.abs(distance) <= near, distance, far) + count
        return np.asarray(np.clip(rows, 0, 2 * count - 1), dtype=np.int64)


class EmbeddingModel:
    def __init__(self, files: dict[str, Path]) -> None:
        self._tokenizer = _Tokenizer(files["tokenizer.json"])
        self._session = _session(files["onnx/model.onnx"])

    def embed(self, text: str) -> list[float]:
        mean = self._states(self._tokenizer.ids(text)[:_EMBEDDING_TOKENS]).mean(axis=0)
        return [round(float(value), 5) for value in mean / np.linalg.norm(mean)]

    def word_matches(self, one: Sequence[str], other: Sequence[str]) -> tuple[list[float], list[float]]:
        cosines = (self._word_vectors(one) @ self._word_vectors(other).T).astype(np.float64).round(3)
        return cosines.max(axis=1, initial=0).tolist(), cosines.max(axis=0, initial=0).tolist()

    def _word_vectors(self, words: Sequence[str]) -> NDArray[Any]:
        opening, closing = self._tokenizer.ids("")
        vectors = []
        for first in range(0, len(words), _WORDS_AT_ONCE):
            pieces = [
                self._tokenizer.ids(word)[1:-1][:_PIECES_A_WORD] or [closing]
                for word in words[first : first + _WORDS_AT_ONCE]
            ]
            states = self._states([opening, *(piece for word in pieces for piece in word), closing])[1:-1]
            vectors += [word.mean(axis=0) for word in np.split(states, np.cumsum([len(word) for word in pieces])[:-1])]
        matrix = np.array(vectors or [np.ones_like(self._states([opening])[0])])[: len(words)]
        return np.asarray(matrix / np.linalg.norm(matrix, axis=1, keepdims=True))

    def _states(self, tokens: list[int]) -> NDArray[Any]:
        ids = np.array([tokens], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return np.asarray(self._session.run(None, feed)[0][0])
