"""Where a local model's files come from: a folder that the user names, or else Hugging Face."""

import hashlib
import sys
from dataclasses import dataclass
from pathlib import Path

from gitclaims.errors import GitclaimsError


@dataclass(frozen=True)
class Model:
    role: str
    repository: str
    # Pinned, so that a verdict is the same on every machine.
    revision: str
    files: tuple[str, ...]


ENTAILMENT = Model(
    "entailment",
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    ("config.json", "tokenizer.json", "model.safetensors"),
)
EMBEDDING = Model(
    "embedding",
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    ("tokenizer.json", "onnx/model.onnx"),
)


@dataclass(frozen=True)
class Source:
    model: Model
    folder: Path | None

    def fingerprint(self) -> str:
        if self.folder is None:
            return self.model.revision[:16]
        files = [(path.resolve(), path.stat().st_size, path.stat().st_mtime_ns) for path in self.fetch().values()]
        return hashlib.sha256(repr(files).encode()).hexdigest()[:16]

    def present(self) -> dict[str, Path] | None:
        """The files by name, if all of them are on this machine already."""
        if self.folder is None:
            from huggingface_hub import try_to_load_from_cache

            model = self.model
            held = {
                name: try_to_load_from_cache(model.repository, name, revision=model.revision) for name in model.files
            }
            candidates = [{name: Path(path) for name, path in held.items() if isinstance(path, str)}]
        else:
            homes = (self.folder / self.model.role, self.folder)
            candidates = [{name: home / name for name in self.model.files if (home / name).is_file()} for home in homes]
        return next((files for files in candidates if len(files) == len(self.model.files)), None)

    def fetch(self) -> dict[str, Path]:
        if files := self.present():
            return files
        if self.folder is not None:
            raise GitclaimsError(
                f"the {self.model.role} model is not in this folder, so nothing was checked",
                path=str(self.folder),
                remedy=self._by_hand(self.folder),
            )
        return self._download()

    def _download(self) -> dict[str, Path]:
        from huggingface_hub import hf_hub_download

        model = self.model
        print(f"gitclaims: downloading the {model.role} model, once ({model.repository})", file=sys.stderr)
        try:
            return {
                name: Path(hf_hub_download(model.repository, name, revision=model.revision)) for name in model.files
            }
        except Exception as error:  # The hub client raises its HTTP library's errors as well as its own.
            raise GitclaimsError(
                f"the {model.role} model could not be downloaded ({type(error).__name__}), so nothing was checked",
                remedy=f"Try again with access to huggingface.co. Or: {self._by_hand(Path('FOLDER'))}",
            ) from error

    def _by_hand(self, folder: Path) -> str:
        return (
            f"Put {', '.join(self.model.files)} from {self.model.repository} in {folder / self.model.role}, "
            f"with GITCLAIMS_MODEL_DIR set to {folder}."
        )
