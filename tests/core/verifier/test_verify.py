import unicodedata

import pytest
from support.verifier import DRIFT, PIN, NoModel, at_stake, check, claim

from gitclaims.core.pin import pin
from gitclaims.core.verify import verify
from gitclaims.models.local import LocalReader

REWORDED = "A refund might take five days."


def test_rewrapping_is_no_change_and_needs_no_model():
    report = check(f"{PIN}\n", "> - Refunds may take\n>   five days.\n", reader=NoModel())
    assert (report.verdict, report.claims[0].location.line) == ("pass", 1)


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("'", "’"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    ],
)
def test_typography_is_no_change(retype):
    text = "---\na:1\n---\nThe café doesn't keep receipts.\n"
    report = check(text, retype(text), "The café doesn't keep receipts.", reader=NoModel())
    assert (report.verdict, report.unpinned) == ("pass", ())


@pytest.mark.parametrize(
    ("syntax", "frame"),
    [
        ("markdown", "<Note>{}</Note>\n"),
        ("markdown", "!!! note\n    {}\n"),
        ("markdown", "| Topic | Rule |\n|--|--|\n| Money | {} |\n"),
        ("rst", ".. note::\n\n   {}\n"),
        ("text", "Terms\n-----\n\n{}\n"),
    ],
)
def test_drift_is_stopped_inside_any_container(syntax, frame):
    report = check(frame.format(PIN), frame.format(DRIFT), syntax=syntax)
    assert (report.verdict, at_stake(report)) == ("fail", ["may → will"])
    assert report.salvage() == frame.format(PIN)


def test_columns_count_characters():
    where = check(f"Hi.\n🧾🧾 Note. {PIN}", f"Hi.\n🧾🧾 Note. {DRIFT}").claims[0].location
    assert (where.line, where.column, where.end_column) == (2, 10, 10 + len(DRIFT))


@pytest.mark.parametrize(
    ("old", "new", "span"),
    [
        ("Our laptops are insured.", "Not all our laptops are insured.", "laptops are insured"),
        ("Laptops are insured.", "Laptops are insured, except abroad.", "Laptops are insured"),
        ("Give 5 ml nightly.", "Give 15 ml nightly.", "5 ml nightly"),
    ],
)
def test_a_span_that_survives_in_a_changed_sentence_is_stopped(old, new, span):
    assert check(old, new, span).verdict != "pass"


@pytest.mark.parametrize("hide", ["<!-- {} -->", "~~{}~~", "<del>{}</del>", "```\n{}\n```"])
def test_a_hidden_claim_is_gone(hide):
    report = check(f"Hello.\n\n{PIN}\n", f"Hello.\n\n{hide.format(PIN)}\n")
    assert (report.verdict, report.claims[0].changes[0].kind, report.claims[0].reworded) == ("fail", "gone", None)


def test_a_lost_ranking_is_named():
    old = "Frost is the *greatest* threat."
    assert 'lost: "greatest"' in at_stake(check(old, "Frost is a great threat.", old))


@pytest.mark.parametrize(
    "new",
    [
        "Members may cancel at any time. They keep their files for a month.",
        "Members can cancel whenever they like and keep their files for one month.",
        "Members:\n\n- may cancel at any time\n- keep their files for a month",
        "# Later\n\nPrices are in euros.\n\nMembers may cancel at any time, and they keep their files for a month.",
    ],
)
def test_splits_moves_and_lists_pass(new):
    old = "Members may cancel at any time, and they keep their files for a month."
    assert check(f"{old}\n\n# Later\n\nPrices are in euros.", new, old).verdict == "pass"


def test_a_pronoun_for_what_was_just_named_passes():
    old = "We issue gift vouchers. Gift vouchers expire after two years."
    new = "We issue gift vouchers. They expire after two years."
    assert check(old, new, "Gift vouchers expire after two years.").verdict == "pass"


def test_a_dropped_modifier_that_tells_two_things_apart_is_stopped():
    old = "We have free plans and paid plans. Paid plans include phone support."
    assert check(old, old.replace("Paid plans", "Plans"), "Paid plans include phone support.").verdict != "pass"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Erstattungen können fünf Tage dauern.", "Erstattungen können fünf Tage brauchen."),
        ("Hyvitykset voivat kestää viisi päivää.", "Hyvitykset voivat viedä viisi päivää."),
        ("退款可能需要五天。", "退款需要五天。"),
    ],
)
def test_another_language_is_never_passed(old, new):
    (result,) = check(old, new, old).claims
    assert (result.verdict, result.changes[0].kind) == ("review", "language")
    assert check(old, old, old, reader=NoModel()).verdict == "pass"


def test_the_approved_wording_is_the_measure_not_the_last_version():
    (result,) = check(REWORDED, "A refund takes five days.").claims
    assert (result.verdict != "pass", result.approved, result.inherited) == (True, PIN, False)


def test_a_finding_that_the_old_text_had_is_marked():
    (result,) = check(DRIFT, f"Hello there.\n\n# Money\n\n{DRIFT}").claims
    assert (result.verdict, result.inherited) == ("fail", True)


def test_an_untouched_rewording_is_skipped_without_a_model_and_not_called_a_pass():
    report = check(
        f"{REWORDED}\n\n# More\n\nOld end.", f"{REWORDED}\n\n# More\n\nNew end.", reader=NoModel(), skip_unchanged=True
    )
    assert (report.claims, report.skipped) == ((), ("C1",))


def test_a_sentence_merged_by_an_earlier_edit_still_passes():
    merged = "Refunds may take five days; exchanges must be booked online."
    assert check(f"{PIN} Exchanges must be booked online.", merged).verdict == "pass"
    assert check(merged, merged).verdict == "pass"


def test_one_of_two_copies_may_go_but_not_change():
    old = f"{PIN}\n\n# Again\n\nOther words here.\n\n{PIN}\n"
    assert check(old, f"{PIN}\n\n# Again\n\nOther words here.\n").verdict == "pass"
    assert check(old, f"{PIN}\n\n# Again\n\nOther words here.\n\n{DRIFT}\n").verdict == "fail"


@pytest.mark.parametrize(
    ("status", "claims", "overall"),
    [
        ("implied", ["fail"], "fail"),
        ("candidate", ["fail"], "pass"),
        ("disputed", ["review"], "review"),
        ("retired", [], "pass"),
    ],
)
def test_statuses(status, claims, overall):
    report = check(PIN, DRIFT, claim(status=status))
    assert ([result.verdict for result in report.claims], report.verdict) == (claims, overall)


@pytest.mark.parametrize("new", [DRIFT, f"{PIN} That is no longer true.", f"# Myths\n\n{PIN}"])
def test_the_reworded_claim_passes_on_the_new_text(new):
    (result,) = check(PIN, new).claims
    assert result.verdict != "pass"
    assert result.reworded != claim()
    assert check(PIN, new, result.reworded).verdict == "pass"


def test_a_stored_sentence_outlives_the_text():
    pinned = pin(claim("laptops are insured"), "Our laptops are insured.", "markdown")
    drifted = "Not all our laptops are insured."
    assert check(drifted, drifted, pinned).verdict != "pass"


def test_without_a_ledger_every_sentence_is_a_claim():
    def compare(new):
        return verify(f"# Terms\n\n{PIN} We pay postage.", new, None, syntax="markdown", reader=LocalReader())

    assert [result.verdict for result in compare(f"# Rules\n\n{DRIFT} We pay postage.").claims] == ["fail", "pass"]
    added = compare(f"# Terms\n\n{PIN} We pay postage.\n\n# Shops\n\nOur shops open on Sundays.")
    assert (added.verdict, added.salvage().count("Sundays")) == ("review", 0)


def test_many_spans_gone_from_a_long_text_ask_the_model_little():
    class Counting(LocalReader):
        questions = 0

        def entail(self, pairs):
            self.questions += len(pairs)
            return super().entail(pairs)

    sentences = [f"Depot d{n} ships crate c{n} to harbour h{n} before noon." for n in range(500)]
    gone, reader = sentences[::25], Counting()
    report = check(
        "\n\n".join(sentences), "\n\n".join(one for one in sentences if one not in gone), *gone, reader=reader
    )
    assert [result.changes[0].kind for result in report.claims] == ["gone"] * 20
    assert reader.questions <= 2 * len(gone)


def test_rewording_an_old_drift_does_not_make_it_new_but_changing_it_does():
    assert check(DRIFT, "A refund will take five days.").claims[0].inherited
    assert not check(DRIFT, "Refunds will take nine days.").claims[0].inherited


def test_a_reworded_item_is_found_under_its_own_lead_in():
    lists = "Gold members wait:\n\n- {} for a refund\n\nOther members wait:\n\n- 9 days for a refund\n"
    pinned = pin(claim("2 days for a refund"), lists.format("2 days"), "markdown")
    reworded = lists.format("forty-eight hours")
    (result,) = check(reworded, reworded, pinned).claims
    assert (result.verdict, result.current) == ("pass", "forty-eight hours for a refund")


def test_a_condition_that_the_ledger_dropped_is_a_finding_until_the_text_follows():
    text = "Refunds may take five days, unless you paid by cheque."
    assert check(text, text).claims[0].verdict != "pass"


def test_a_span_without_words_is_not_a_pass():
    assert check("Hello.\n\n---\n", "Hello.\n", "---", reader=NoModel()).verdict == "fail"
