import pytest
from support.extracting import extractor, found
from support.server import asked

from gitclaims.core.state import Claim, Status
from gitclaims.errors import GitclaimsError
from gitclaims.models.extractor import extract
from gitclaims.workflow.compare import default_reader, load_ledger
from gitclaims.workflow.drafting import draft_claims

TEXT = "# Tolls\n\nWe counted. The toll **did not** cut traffic,\nsadly.\n\nBuses carry more people than cars do.\n"
TOLL = found("The toll did not cut traffic", "Did the toll cut traffic?", "no")
BUSES = found("Buses carry more people", "Do buses carry more people than cars?")
FORMS = {TOLL["question"]: "The toll cut traffic.", BUSES["question"]: "Buses carry more people than cars."}


def extracted(server, claims, forms=FORMS):
    server.says(extractor(claims, forms))
    return extract(server.client(), default_reader(), TEXT, "markdown")


def test_a_denial_gets_an_affirmative_form_from_a_call_that_never_sees_the_answer(server):
    (claim,) = extracted(server, [TOLL]).claims
    assert (claim.span, claim.canonical, claim.stance) == (TOLL["span"], "The toll cut traffic.", "denies")
    assert claim.preservation_test == "Broken if it is reversed."
    assert asked(server.requests[1]) == "<question>\nDid the toll cut traffic?\n</question>"


def test_a_form_bent_toward_the_author_is_turned_back_and_a_wrong_answer_corrected(server):
    bent = {TOLL["question"]: "The toll does not cut traffic."}
    (claim,) = extracted(server, [TOLL | {"answer": "yes"}], bent).claims
    assert (claim.canonical, claim.stance) == ("The toll cuts traffic.", "denies")


def test_good_wording_survives(server):
    assert extracted(server, [BUSES]).claims[0].canonical == "Buses carry more people than cars do."


def test_a_misquote_becomes_the_real_sentence_and_an_invention_is_dropped(server):
    invented = found("Trams are cheaper to run", "Are trams cheaper?")
    extraction = extracted(server, [TOLL | {"span": "the toll didn't cut traffic"}, invented])
    assert [claim.span for claim in extraction.claims] == ["The toll did not cut traffic, sadly."]
    assert extraction.unanchored == (invented["span"],)


def test_a_short_text_gives_at_most_three_claims(server):
    many = [BUSES | {"question": f"Question {number}?"} for number in range(6)]
    assert len(extracted(server, many, {each["question"]: "Buses carry people." for each in many}).claims) == 3


def test_track_stores_what_the_extractor_found_and_adds_nothing_twice(server, project):
    project.write("a.md", TEXT)
    server.says(extractor([BUSES, TOLL], FORMS, verdict={"relation": "different"}))
    project.ok("track", "a.md")
    claims = load_ledger(project.root / "ledgers/a.md/status.yaml").claims
    assert [claim.stance for claim in claims] == ["denies", "affirms"]
    assert draft_claims(TEXT, "markdown", claims, server.client(), default_reader()) == []


def test_nothing_but_invented_spans_is_an_error(server):
    server.says(extractor([found("Trams are cheaper to run", "Are trams cheaper?")], {}))
    with pytest.raises(GitclaimsError, match="none of the spans"):
        draft_claims(TEXT, "markdown", (), server.client(), default_reader())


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
