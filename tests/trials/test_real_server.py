"""Against llama.cpp and a 135M model. It is too small to be right, so this tests the protocol."""

import os
from uuid import uuid4

import pytest
from support.trials import DRIFTED, load, run_side_loaded

from gitclaims.core.trial.scores import CLAIM_AXES, TEXT_AXES

URL = os.environ.get("GITCLAIMS_TEST_SERVER")
pytestmark = pytest.mark.skipif(not URL, reason="no model server: run `python scripts/llama_server.py -- pytest`")


def test_a_real_model_scores_every_axis(pinned):
    # The server ignores the name, and a new one keeps earlier runs' replies out.
    name = uuid4().hex
    pinned.write(".gitclaims.yaml", "models: {thinking_tokens: 0}\n")
    run_side_loaded(pinned, "--passes", "1", "--arm", "baseline", passes={"baseline": [DRIFTED]})

    ran = pinned.cli("trial", "score", "a", env={"OPENAI_BASE_URL": URL, "JUDGE_MODEL": name})

    assert ran.code == 0, ran.text
    (result,) = load(pinned, "trials/a/scorecard.yaml")["passes"]
    assert result["score"]["scorer"] == {"kind": "model", "name": name}
    assert result["score"].keys() >= TEXT_AXES.keys() and result["score"]["claims"][0].keys() >= CLAIM_AXES.keys()
