import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.verifier import DRIFT, PIN

from gitclaims.errors import GitclaimsError
from gitclaims.models.local import LocalReader
from gitclaims.models.local.sources import ENTAILMENT, Source

ASK = f"from gitclaims.models.local import LocalReader; print(LocalReader().entail([({PIN!r}, {DRIFT!r})]))"


def python(code, **env):
    return subprocess.run([sys.executable, "-c", code], env={**os.environ, **env}, capture_output=True, text=True)


def test_the_graph_gives_the_logits_of_transformers():
    """benchmarks/transformers_baseline.py --reference wrote the file."""
    model = LocalReader()._entailment_model
    for case in json.loads(Path(__file__).with_name("reference_logits.json").read_text()):
        assert list(model.logits(model.tokens(case["premise"], case["hypothesis"]))) == pytest.approx(
            case["logits"], abs=2e-3
        )


def test_a_pair_too_long_to_read_is_not_vouched_for():
    assert LocalReader().entail([("word " * 1200, "word")])[0].entails == 0


def test_a_repeated_question_loads_no_model():
    LocalReader().entail([(PIN, DRIFT)])
    done = python(f"{ASK}; import sys; print('onnxruntime' in sys.modules)")
    assert done.stdout.splitlines()[-1] == "False"


def test_embeddings_tell_near_from_far():
    ((near, far),) = LocalReader().similarity([PIN], ["Getting your money back is slow.", "Owls hunt at night."])
    assert near > far + 0.2


def test_a_model_that_cannot_be_fetched_is_an_error(tmp_path):
    done = python(ASK, HF_HOME=str(tmp_path), HF_HUB_OFFLINE="1", GITCLAIMS_CACHE=str(tmp_path))
    assert "GitclaimsError: the entailment model could not be downloaded" in done.stderr
    assert "GITCLAIMS_MODEL_DIR" in done.stderr


def test_a_folder_without_the_model_is_an_error(tmp_path):
    reader = LocalReader(tmp_path)
    assert not reader.is_ready()
    with pytest.raises(GitclaimsError, match="not in this folder"):
        reader.entail([(PIN, DRIFT)])


def test_a_folder_with_another_model_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setenv("GITCLAIMS_CACHE", str(tmp_path / "cache"))
    for name in ENTAILMENT.files:
        (tmp_path / name).write_text("{}")
    with pytest.raises(GitclaimsError, match="cannot be loaded"):
        LocalReader(tmp_path).entail([(PIN, DRIFT)])


def test_a_named_folder_works_offline_and_a_damaged_graph_is_built_again(tmp_path):
    (tmp_path / "entailment").mkdir()
    for name, path in Source(ENTAILMENT, None).fetch().items():
        (tmp_path / "entailment" / name).symlink_to(path)
    graph = tmp_path / "cache" / "graphs" / f"{Source(ENTAILMENT, tmp_path).fingerprint()}-1"
    graph.mkdir(parents=True)
    (graph / "graph.onnx").write_text("half a file")
    done = python(ASK, GITCLAIMS_MODEL_DIR=str(tmp_path), HF_HUB_OFFLINE="1", GITCLAIMS_CACHE=str(tmp_path / "cache"))
    assert done.stdout.strip() == str(LocalReader().entail([(PIN, DRIFT)]))
