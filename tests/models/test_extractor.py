import pytest
from support.extracting import extractor, found
from support.server import asked

from gitclaims.core.state import Claim, Status
from gitclaims.models.extractor import extract
from gitclaims.models.replies import BadReply
from gitclaims.workflow.compare import default_reader, load_ledger
from gitclaims.workflow.drafting import draft_claims

TEXT = """# Tolls

We counted cars. Ortiz argues that the toll **did not** cut traffic,
because drivers had no other road.

Buses carry more people than cars do.
"""
SENTENCE = "Ortiz argues that the toll did not cut traffic, because drivers had no other road."
TOLL = found("The toll did not cut traffic", "Did the toll cut traffic?", "The toll cut traffic.", "denies")
ROAD = found("Drivers had no other road", "Did drivers have another road?", "Drivers had another road.", "denies")
BUSES = found("Buses carry more people", "Do buses carry more people than cars?", "Buses carry more people than cars.")


def extracted(server, numbers, claims=(TOLL, ROAD, BUSES), text=TEXT, restated=""):
    server.says(extractor(numbers, claims, restated=restated))
    return extract(server.client(), default_reader(), text, "markdown")


def test_a_denial_gets_an_affirmative_form_from_a_clause_without_its_source(server):
    (claim,) = extracted(server, [2])
    assert (claim.span, claim.canonical, claim.stance) == (SENTENCE, "The toll cut traffic.", "denies")
    assert claim.preservation_test == "Broken if it is reversed."
    assert asked(server.requests[1]).endswith("<clause>\nThe toll did not cut traffic.\n</clause>")


def test_a_test_that_says_nothing_is_replaced_by_the_words_at_stake(server):
    empty = TOLL | {"Record": TOLL["Record"] | {"broken_if": "None."}}
    assert '"not"' in extracted(server, [2], [empty])[0].preservation_test


def test_two_claims_of_one_sentence_divide_all_of_it_between_them(server):
    road, toll = extracted(server, [3, 2])
    assert f"{toll.span}, {road.span}" == toll.sentence == road.sentence == SENTENCE


@pytest.mark.parametrize(
    "bent", ["The toll does not cut traffic.", "The toll is too low to cut traffic.", "Ortiz doubts the toll."]
)
def test_a_form_bent_toward_the_author_is_restated_from_the_question_alone_and_its_stance_corrected(server, bent):
    claim = found(TOLL["words"], "Did the toll cut traffic?", bent, "affirms")
    (claim,) = extracted(server, [2], [claim], restated="The toll doesn't cut traffic.")
    assert (claim.canonical, claim.stance) == ("The toll cuts traffic.", "denies")
    assert asked(server.requests[2]) == "<question>\nDid the toll cut traffic?\n</question>"


@pytest.mark.parametrize(
    ("text", "form", "kept"),
    [
        ("Buses carry more people than cars do.", "Buses carry more people than cars.", True),
        ("Buses carry more people on at least two of the routes into town.", "Buses are fuller.", True),
        ("Buses carry more people, as anyone at a stop can see.", "Buses carry more people than cars.", False),
    ],
)
def test_good_wording_survives_a_mere_rewording_or_a_lost_limit(server, text, form, kept):
    (claim,) = extracted(server, [1], [found(BUSES["words"], "Do they?", form)], text)
    assert claim.canonical == (text if kept else form)


def test_headings_lead_ins_and_the_texts_own_numbers_are_not_offered(server):
    extracted(server, [], text="# Toll rules\n\nDrivers must:\n\n- pay on entry `[2]` or sooner\n")
    assert "Toll rules\nDrivers must:\n[1] pay on entry (2) or sooner\n" in asked(server.requests[0])


def test_numbers_that_repeat_or_do_not_exist_are_dropped_and_three_claims_kept(server):
    cars = found("We counted cars", "Were cars counted?", "Cars were counted.")
    claims = extracted(server, [4, 4, 0, 9, -1, 2, 3, 1], [TOLL, ROAD, BUSES, cars])
    assert [claim.span.split()[0] for claim in claims] == ["Buses", "Ortiz", "because"]


def test_nothing_but_invented_numbers_is_an_error(server):
    with pytest.raises(BadReply, match="chose clause 9, but was given 4"):
        extracted(server, [9])


def test_every_part_of_a_long_document_gets_claims(server):
    text = "\n\n".join(f"Buses carry more people on route {number} " + "and on " * 45 + "time." for number in range(9))
    routes = [claim.span.split()[6] for claim in extracted(server, [1], text=text)]
    assert routes == ["0", "4", "7"]


def test_track_stores_what_the_extractor_found_and_adds_nothing_twice(server, project):
    project.write("a.md", TEXT)
    server.says(extractor([4, 3, 2], [TOLL, ROAD, BUSES], verdict={"relation": "different"}))
    project.ok("track", "a.md")
    claims = load_ledger(project.root / "ledgers/a.md/status.yaml").claims
    assert [claim.stance for claim in claims] == ["denies", "denies", "affirms"]
    assert draft_claims(TEXT, "markdown", claims, server.client(), default_reader()) == []
    project.commit()
    project.edit("a.md", "Ortiz argues that the", "The")
    assert project.cli("check", "--worktree").code in (1, 3)


@pytest.mark.parametrize(
    ("second", "is_drafted"),
    [
        ("At least two forms of identity must be shown by visitors.", False),
        ("Visitors must show at least three forms of identity.", True),
        ("Visitors should show at least two forms of identity.", True),
    ],
)
def test_offline_drafting_leaves_out_a_restatement_but_not_a_variation(second, is_drafted):
    first = "Visitors must show at least two forms of identity."
    existing = [Claim("C1", Status.ASSERTED, first)]
    drafted = draft_claims(f"{first}\n\n{second}\n", "markdown", existing, None, default_reader())
    assert [claim.span for claim in drafted] == [second] * is_drafted
