from gitclaims.core.state import Claim, Status
from gitclaims.workflow.compare import default_reader
from gitclaims.workflow.overlaps import MOST_PAIRS, find_overlaps


def ledger(*spans, **fields):
    return [
        Claim(f"C{number}", **{"status": Status.ASSERTED, "span": span} | fields)
        for number, span in enumerate(spans, 1)
    ]


def kinds(overlaps):
    return [(overlap.kind, overlap.claim_id, overlap.other_claim_id) for overlap in overlaps]


def test_two_documents_that_repeat_or_contradict_each_other():
    one = ledger("Owners can delete projects.", "Deleted files are kept for 30 days.", "The desk opens at nine.")
    other = ledger("Projects can be deleted by owners.", "Deleted files are kept for 90 days.", "The desk sells maps.")
    found = find_overlaps({"a.md": one, "b.md": other}, default_reader())
    assert kinds(found) == [("contradiction", "C2", "C2"), ("duplicate", "C1", "C1")]


def test_rules_for_different_subjects_do_not_contradict():
    one = ledger("Guests cannot delete projects.", "Members can borrow the van for two days.")
    other = ledger("Owners can delete projects.", "Trustees can borrow the van for five days.")
    assert find_overlaps({"a.md": one, "b.md": other}, default_reader()) == []


def test_without_models_equal_wordings_and_canonical_forms_are_still_found():
    form = {"canonical": "Tolls cut traffic."}
    ledgers = {
        "a.md": ledger("Tolls **work**.", stance="affirms", **form),
        "b.md": ledger("Tolls work."),
        "c.md": ledger("The jams are as long as ever.", stance="denies", **form),
        "d.md": ledger("Tolls work.", status=Status.RETIRED),
    }
    found = find_overlaps(ledgers, None)
    assert [(each.kind, each.other_document) for each in found] == [("contradiction", "c.md"), ("duplicate", "b.md")]


def test_the_models_read_a_bounded_number_of_pairs():
    class Counting:
        pairs = 0

        def similarity(self, rows, columns):
            self.pairs += 1
            return [[0.0]]

    reader = Counting()
    find_overlaps({f"{number}.md": ledger(f"Van {number} is kept locked.") for number in range(2000)}, reader)
    assert reader.pairs == MOST_PAIRS
