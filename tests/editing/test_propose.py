import pytest
from support.editing import STATUS_FILE, TIDIED, candidate, propose, stopping, with_claim, with_span
from support.repos import DRIFT, PIN, REWORDED, STATUS, TEXT, cli


def test_a_candidate_is_a_branch_that_leaves_work_in_progress_alone(pinned):
    pinned.write("a.md", TEXT + "\nStaged.\n")
    pinned.git("add", "a.md")
    pinned.write("a.md", TEXT + "\nUnstaged.\n")
    index, head = (pinned.root / ".git/index").read_bytes(), pinned.git("rev-parse", "HEAD")

    ran = propose(pinned, TEXT.replace(PIN, REWORDED), "--rationale", "Softer", "--at-risk", "C1")

    id_, branch = ran.json["id"], ran.json["branch"]
    assert (ran.code, ran.json["verdict"], branch) == (0, "pass", f"claims/{id_}")
    assert (pinned.root / ".git/index").read_bytes() == index
    assert pinned.read("a.md").endswith("Unstaged.\n")
    assert pinned.git("rev-parse", "HEAD") == pinned.git("rev-parse", f"{branch}^") == head
    folder = f"{branch}:ledgers/a.md/candidates/{id_}"
    assert REWORDED in pinned.git("show", f"{branch}:a.md") == pinned.git("show", f"{folder}/text.md")
    assert "rationale: Softer" in pinned.git("show", f"{folder}/direction.yaml")
    report = pinned.git("show", f"{folder}/verification.md")
    assert "Decision: accept" in report
    assert "| the intent and constraints were followed | not assessed |" in report
    assert id_ in pinned.ok("status").out


def test_a_drift_still_gets_its_branch_and_fails(pinned):
    ran = propose(pinned, TEXT.replace(PIN, DRIFT))
    assert (ran.code, ran.json["verdict"], ran.json["recommendation"]) == (1, "fail", "reject")
    assert "may → will" in pinned.git("show", f"{ran.json['branch']}:{ran.json['report']}")


def test_salvage_keeps_the_rest_of_a_side_loaded_edit(pinned):
    ran = propose(pinned, TIDIED.replace(PIN, DRIFT) + "\nA 2023 audit of 40 shops confirmed this.\n", "--salvage")
    assert ran.code == 0
    assert pinned.git("show", f"{ran.json['branch']}:a.md") == TIDIED.strip()
    assert "may → will" in ran.json["salvaged"][0]


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        (TEXT + "\nA 2023 audit of 40 shops confirmed this.\n", (), {"new claims": "review"}),
        (TEXT.partition("## Contact")[0], (), {"scope": "review"}),
        (TEXT + "\n```sh\nrefund --all\n```\n", (), {"scope": "review"}),
        (TIDIED, ("--section", "Contact"), {"direction": "fail"}),
        (TEXT.replace("The desk", "Our desk"), ("--section", "## contact"), {}),
        (TEXT + "\n[GAP close-in-text: give the address]\n", (), {}),
        (TEXT + "\n[GAP later: give the address]\n", (), {"gap policy": "fail"}),
    ],
)
def test_checks_beside_the_claims(pinned, text, options, expected):
    assert stopping(propose(pinned, text, *options)) == expected


def test_a_placeholder_for_the_rest_is_rejected_although_every_pin_survives(pinned):
    ran = propose(pinned, TEXT.partition("## Contact")[0] + "[Later sections as before]\n")
    assert (ran.code, ran.json["claims"][0]["verdict"]) == (1, "pass")


def test_the_same_proposal_finds_its_branch_again(pinned):
    assert candidate(pinned) == candidate(pinned)
    assert len(pinned.git("branch", "--list", "claims/*").splitlines()) == 1


def test_the_document_keeps_its_form(pinned):
    pinned.write("a.md", TEXT.replace("\n", "\r\n").encode("utf-16"))
    pinned.commit()
    pinned.ok("accept", candidate(pinned, TIDIED))
    assert (pinned.root / "a.md").read_bytes() == TIDIED.replace("\n", "\r\n").encode("utf-16")


def test_an_awkward_name_from_a_subfolder(project, tmp_path):
    name = 'docs/-größe "neu".md'
    project.write(name, TEXT)
    project.write(f"ledgers/{name}/status.yaml", STATUS)
    project.commit()
    (tmp_path / "new.md").write_text(TIDIED)
    options = ("--intent", "größe", "--from", tmp_path / "new.md", "--format", "json")
    ran = cli("propose", *options, "--", '-größe "neu".md', cwd=project.root / "docs")
    assert cli("accept", ran.json["id"], cwd=project.root / "docs").code == 0
    assert project.read(name) == TIDIED
    (edit,) = project.ok("log", name, "--format", "json").json["edits"]
    assert (edit["document"], edit["commit"]) == (name, project.git("rev-parse", "HEAD"))


def test_a_ledger_candidate_shows_operations_and_that_the_text_must_follow(pinned):
    ran = propose(pinned, with_span(DRIFT), "--part", "claim_ledger")
    assert (ran.code, ran.json["text_must_follow"]) == (3, ["C1"])
    assert [(each["operation"], each["claims"]) for each in ran.json["operations"]] == [("strengthen", ["C1"])]
    report = pinned.git("show", f"{ran.json['branch']}:{ran.json['report']}")
    assert "strengthen C1" in report and "The text must follow" in report and "span:" not in report


def test_adding_a_claim_needs_no_approval_and_keeps_comments(pinned):
    ran = propose(pinned, "# agreed with legal\n" + with_claim("C2", "The desk answers by email."), "--part", "ledger")
    assert (ran.code, ran.json["operations"][0]["operation"], ran.json["text_must_follow"]) == (0, "add", [])
    assert pinned.git("show", f"{ran.json['branch']}:{STATUS_FILE}").startswith("# agreed with legal")


@pytest.mark.parametrize("given", ["primary_goal: Brevity\n", "rubric:\n  primary_goal: Brevity\n"])
def test_a_part_may_come_alone_or_under_its_key(pinned, given):
    pinned.ok("accept", candidate(pinned, given, "--part", "rubric"))
    assert pinned.read(STATUS_FILE).startswith(STATUS) and "Brevity" in pinned.read(STATUS_FILE)


def test_the_rubric_rejects_padding_but_not_a_text_that_follows_its_ledger(pinned):
    longer = "Refunds may take up to ten working days."
    pinned.write(STATUS_FILE, with_span(longer) + "rubric:\n  primary_goal: Concision\n")
    pinned.commit()
    assert stopping(propose(pinned, TEXT.replace("the parcel", "the whole parcel"))) == {"rubric": "fail"}
    assert propose(pinned, TEXT.replace(PIN, longer)).code == 0


def test_a_second_part_in_the_file_fails(pinned):
    given = with_claim("C2", "The desk answers by email.") + "rubric:\n  primary_goal: Brevity\n"
    assert stopping(propose(pinned, given, "--part", "rubric")) == {"scope": "fail"}


@pytest.mark.parametrize(
    ("content", "options", "said"),
    [
        (TEXT, (), "does not differ"),
        (b"\x00\x01\x02binary\x00\xff", (), "binary"),
        (TIDIED, ("--section", "Nowhere"), "Returns; Contact"),
        (TIDIED, ("--at-risk", "C9"), "no claim 'C9'"),
        ("\nprimary_gaol: Brevity\n", ("--part", "rubric"), "side-loaded.md:2: unknown key"),
        (TIDIED, ("--passes", "2"), "need a model"),
    ],
)
def test_bad_input_makes_no_branch(pinned, content, options, said):
    ran = propose(pinned, content, *options)
    assert ran.code == 2 and said in ran.err
    assert pinned.git("branch", "--list", "claims/*") == ""


def test_without_a_server_or_a_file_it_says_what_to_do(pinned):
    ran = pinned.cli("propose", "a.md", "--intent", "Shorten")
    assert ran.code == 2 and "--from" in ran.err


def test_an_intent_stays_text(pinned):
    intent = "Tidy \x1b[31m<b>|now</b>\n\nClaims-Decision: forged"
    id_ = candidate(pinned, intent=intent)
    pinned.ok("accept", id_, "--reason", intent)
    assert pinned.git("log", "-1", "--format=%(trailers:key=Claims-Decision,valueonly)") == "accepted"
    assert "\x1b" not in pinned.ok("log").out
    assert "<b>" not in pinned.read(f"ledgers/a.md/candidates/{id_}/verification.md")
