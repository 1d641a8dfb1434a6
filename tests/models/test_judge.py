import pytest
from support.server import asked

from gitclaims.core.roles import Opinion, Rating
from gitclaims.core.state import Claim, Status
from gitclaims.models.judge import judge_of
from gitclaims.models.replies import BadReply

CLAIM = Claim("C1", Status.ASSERTED, "It may rain.", preservation_test="The hedge goes.")


def test_there_is_no_judge_unless_one_is_named(server):
    assert judge_of(server.client()) is None


def test_the_judge_gets_the_preservation_test_and_its_own_model(server):
    server.says({"note": "Now\ncertain.", "ok": False})
    opinion = judge_of(server.client(judge="strict")).keeps_claim(CLAIM, "It may rain.", "It will rain.")
    assert opinion == Opinion(False, "Now certain.")
    assert server.requests[0]["model"] == "strict"
    assert "The hedge goes." in asked(server.requests[0])


def test_an_empty_verdict_is_an_error(server):
    server.says({})
    with pytest.raises(BadReply):
        judge_of(server.client(judge="strict")).meets("It fits a page.", "Text.")


def test_keeping_clear_of_a_non_goal_is_not_pursuing_it(server):
    server.says({"ok": True})
    assert not judge_of(server.client(judge="strict")).pursues_non_goal("Jokes", "Old.", "New.").yes


def test_a_long_document_is_shown_by_its_changed_paragraphs(server):
    server.says({"rating": "better"})
    filler = "Untouched words. " * 1000
    rated = judge_of(server.client(judge="strict")).rate_goal("Brevity", f"{filler}\n\nOld.", f"{filler}\n\nNew.")
    assert rated.rating is Rating.BETTER
    assert asked(server.requests[0]).startswith("<before>\nOld.\n</before>\n<after>\nNew.\n</after>")
