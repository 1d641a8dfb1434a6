from pathlib import Path

import pytest
import yaml
from support.extracting import AGREES, extractor, found
from support.repos import cli
from support.server import KEY, refusal

from gitclaims.store.suites import parse_suite

ROOT = Path(__file__).parents[2]
DRIFT = """kind: golden-drift
cases:
  - {id: hedge, category: certainty, before: Refunds may take days., after: Refunds will take days., expected: fail}
  - {id: wrap, category: layout, before: Refunds may take ten days., after: Refunds *may* take ten days., verdict: Pass}
"""
WRONG = DRIFT.replace("expected: fail", "expected: pass")
MATCHER = """kind: golden-matcher
cases:
  - id: denial
    existing: [The desk sells maps., Owners can delete projects.]
    candidate: Owners cannot delete projects.
    match: 1
    stance: denies
  - {id: new, existing: [The desk sells maps.], candidate: Owners can delete projects., match: null, stance: null}
"""
CANONICAL = """kind: golden-canonical
cases:
  - {id: toll, category: direction, expected: The toll cut traffic.,
     excerpt: Buses are full. The toll did not cut traffic.}
"""
FORMS = {"Full?": "Buses are full.", "Cut?": "The toll cut traffic."}
DENIAL = "The toll did not cut traffic"
CLAIMS = [found("Buses are full", "Full?", FORMS["Full?"]), found(DENIAL, "Cut?", FORMS["Cut?"], "denies")]


def scorecards(project):
    return [yaml.safe_load(file.read_text()) for file in project.root.glob("goldens/scorecards/*/*.yaml")]


def run(project, suite, *options):
    project.write("goldens/mine.yaml", suite)
    return project.cli("golden", "run", "mine", *options)


def test_a_drift_suite_runs_offline_even_with_a_server_and_files_a_scorecard(project, server):
    ran = run(project, DRIFT, "--min-pass", "100%")
    (card,) = scorecards(project)
    assert (ran.code, card["passed"], card["categories"]["layout"]["pass_rate"]) == (0, 2, 1)
    assert "may → will" in card["cases"][0]["note"]
    assert not server.requests


def test_the_minimum_comes_from_the_flag_or_else_the_config(project):
    assert run(project, WRONG).code == 0
    project.write(".gitclaims.yaml", "goldens: {min_pass: 0.4, suites: {mine: 0.9}}")
    assert run(project, WRONG).code == 1
    assert run(project, WRONG, "--min-pass", "0.5").code == 0
    assert run(project, WRONG, "--category", "Layout").code == 0


def test_history_names_what_regressed_and_what_was_fixed(project):
    run(project, DRIFT)
    run(project, DRIFT, "--category", "layout")
    assert run(project, WRONG, "--format", "json").json["regressed"] == ["hedge"]
    assert "fixed: hedge" in run(project, DRIFT).out
    runs = project.ok("golden", "history", "goldens/mine.yaml", "--format", "json").json["runs"]
    assert [(each["total"], each["changed"]) for each in runs] == [(2, []), (1, []), (2, ["cases"]), (2, ["cases"])]
    assert runs[0]["fingerprint"] == runs[3]["fingerprint"] != runs[2]["fingerprint"]


def test_a_matcher_suite_uses_the_server_unless_told_not_to(project, server):
    server.says({"relation": "different"})
    assert run(project, MATCHER, "--offline", "--format", "json").json["passed"] == 2
    assert not server.requests
    assert run(project, MATCHER, "--format", "json").json["inputs"]["models"] == {"matcher": "writer"}
    assert server.requests


@pytest.mark.parametrize(("relation", "got"), [("opposite", "denies existing[1]"), ("same", "no match")])
def test_a_servers_match_needs_support_from_the_entailment_model(project, server, relation, got):
    server.says({"relation": relation})
    assert run(project, MATCHER, "--format", "json").json["cases"][0]["got"] == got


def test_a_canonical_case_judges_the_nearest_proposal_and_records_the_others(project, server):
    server.says(extractor([1, 2], CLAIMS))
    project.write(".gitclaims.yaml", "prices: {writer: {input: 1, output: 2}}")
    ran = run(project, CANONICAL)
    (card,) = scorecards(project)
    assert [proposal["text"] for proposal in card["cases"][0]["proposals"]] == [FORMS["Cut?"], FORMS["Full?"]]
    assert (card["passed"], card["usage"]["calls"], card["usage"]["cost"]) == (1, 6, "0.0072")
    assert "the judge and the extractor are the same model" in ran.err
    assert not any(secret in str(card) for secret in (KEY, "127.0.0.1"))
    assert "same model" not in project.cli("golden", "run", "mine", env={"JUDGE_MODEL": "strict"}).err


@pytest.mark.parametrize("question", [key for key in AGREES if key != "note"])
def test_each_of_the_judges_answers_can_fail_a_case(project, server, question):
    server.says(extractor([1, 2], CLAIMS, AGREES | {question: False}))
    assert run(project, CANONICAL, "--min-pass", "1").code == 1


@pytest.mark.parametrize(
    "form", ["The toll increased traffic.", "The toll cut traffic by 40%.", "The desk sells maps."]
)
def test_a_flattering_judge_is_overruled(project, server, form):
    server.says(extractor([2], [found(DENIAL, "Cut?", form, "denies")]))
    (case,) = run(project, CANONICAL, "--format", "json").json["cases"]
    assert (case["verdict"], case["overruled"]) == ("fail", True)


def test_an_unusable_reply_is_an_error_of_its_case_and_exit_2(project, server):
    server.says(lambda sent: {} if "Nothing" in str(sent) else extractor([1, 2], CLAIMS)(sent))
    ran = run(project, CANONICAL + "  - {id: other, excerpt: Nothing works., expected: Something works.}\n")
    assert ran.code == 2
    assert [case["verdict"] for case in scorecards(project)[0]["cases"]] == ["pass", "error"]


@pytest.mark.parametrize("reply", [refusal(500, "down"), {}])
def test_a_run_that_measured_nothing_files_nothing(project, server, reply):
    server.says(reply)
    assert (run(project, CANONICAL).code, scorecards(project)) == (2, [])


@pytest.mark.parametrize(
    ("suite", "options", "message"),
    [
        (CANONICAL, (), "needs a model server"),
        (DRIFT, ("--category", "tone"), "It has: certainty, layout"),
        (DRIFT, ("--min-pass", "80"), "such as 0.8 or 80%"),
        (DRIFT.replace("id: wrap", "id: hedge"), (), "goldens/mine.yaml:4: the id `hedge` is also on line 3"),
        (DRIFT.replace("after:", "aftr:"), (), "Did you mean `after`?"),
        (MATCHER.replace("match: 1", "match: 2"), (), "`existing` has 2"),
        ("kind: golden-drift\ncases: []\n", (), "at least 1"),
        ("kind: golden\n", (), "golden-canonical"),
    ],
)
def test_bad_input_is_exit_2_with_its_cause(project, suite, options, message):
    ran = run(project, suite, *options)
    assert (ran.code, scorecards(project)) == (2, [])
    assert message in ran.err


def test_a_suite_runs_outside_a_repository(tmp_path):
    (tmp_path / "cases.yaml").write_bytes(DRIFT.replace("\n", "\r\n").encode("utf-16"))
    assert cli("golden", "run", "cases.yaml", "--format", "json", cwd=tmp_path).json["passed"] == 2


def test_agreement_leaves_out_open_labels_and_counts_false_passes(project, server):
    server.says(AGREES)
    pair = '{"expected": "The toll cut traffic.", "proposed": "The toll %s traffic.", %s}\n'
    labels = '"same_proposition": true, "same_direction": %s, "neutral_no_invented_specificity": %s'
    project.write(
        "pairs.jsonl", pair % ("cut", labels % ("true", "true")) + pair % ("did not cut", labels % ("false", "null"))
    )
    measured = project.ok("golden", "agreement", "pairs.jsonl", "--format", "json").json
    assert measured["model_alone"]["answers"] == {"count": 4, "of": 5}
    assert measured["model_alone"]["false_passes"] == {"count": 1, "of": 1}
    assert measured["with_local_checks"]["answers"] == {"count": 5, "of": 5}


@pytest.mark.parametrize("name", ["canonical", "matcher", "drift"])
def test_the_projects_own_suites_are_valid(name):
    assert len(parse_suite((ROOT / "goldens" / f"{name}.yaml").read_bytes(), name).cases) >= 24


class TestTheGate:
    @staticmethod
    def check(project):
        project.git("add", "-A")
        return project.cli("check")

    @pytest.fixture
    def measured(self, pinned, server):
        server.says(extractor([1, 2], CLAIMS))
        pinned.write(".gitclaims.yaml", "models: {model: writer}\n")
        run(pinned, CANONICAL)
        assert self.check(pinned).code == 0
        pinned.commit()
        return pinned

    def test_the_hook_runs_an_offline_suite(self, hooked):
        hooked.write("goldens/mine.yaml", WRONG)
        hooked.git("add", "-A")
        refused = hooked.try_commit()
        assert (refused.code, "failing: hedge" in refused.text) == (1, True)
        hooked.write("goldens/mine.yaml", DRIFT)
        assert hooked.try_commit("-a").code == 0

    @pytest.mark.parametrize(
        ("path", "content", "options"),
        [
            (".gitclaims/prompts/extractor.md", "Find claims.", ()),
            ("goldens/mine.yaml", CANONICAL.replace("id: toll", "id: tolls"), ()),
            (".gitclaims.yaml", "models: {model: writer, judge: strict}\n", ()),
            (".gitclaims.yaml", "models: {model: writer}\nprofiles: {big: {model: large}}\n", ("--profile", "big")),
        ],
    )
    def test_a_change_needs_a_new_scorecard_and_the_gate_sends_nothing(self, measured, server, path, content, options):
        measured.write(path, content)
        sent, refused = len(server.requests), self.check(measured)
        assert (refused.code, len(server.requests)) == (1, sent)
        assert " ".join(("gitclaims golden run goldens/mine.yaml", *options)) in refused.text
        measured.ok("golden", "run", "mine", *options)
        assert self.check(measured).code == 0

    @pytest.mark.parametrize(
        ("path", "content"),
        [
            (".gitclaims/prompts/editor.md", "Edit."),
            ("goldens/mine.yaml", "# A comment.\n" + CANONICAL.replace("id: toll", "id: toll, note: Hm.")),
            (".gitclaims.yaml", "models: {model: writer, concurrency: 1}\n"),
            ("goldens/other-tool.yaml", "- not\n- ours\n"),
        ],
    )
    def test_a_change_that_cannot_move_the_score_needs_none(self, measured, path, content):
        measured.git("rm", "-rq", "goldens/scorecards")
        measured.write(path, content)
        assert self.check(measured).code == 0

    def test_a_low_score_is_refused_whatever_its_totals_say(self, measured, server):
        server.says(extractor([1, 2], CLAIMS, AGREES | {"same_direction": False}))
        measured.write(".gitclaims/prompts/judge-pair.md", "Be strict.")
        path = measured.ok("golden", "run", "mine", "--format", "json").json["scorecard"]
        measured.edit(path, "\npassed: 0", "\npassed: 1")
        assert "0 of 1 cases, below the minimum of 80%" in self.check(measured).text

    def test_a_run_of_one_category_or_on_another_model_proves_nothing(self, measured):
        more = CANONICAL + CANONICAL.split("cases:\n")[1].replace("toll, category: direction", "again")
        run(measured, more, "--category", "direction")
        measured.cli("golden", "run", "mine", env={"GITCLAIMS_MODEL": "other"})
        assert "no scorecard has the new fingerprint" in self.check(measured).text
