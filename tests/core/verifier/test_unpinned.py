import pytest
from support.verifier import PIN, NoModel, check

OLD = f"""---
title: Terms
---
# Money

{PIN}

# Delivery

Parcels usually arrive in 3 days.

# Setup

Install it first.

```sh
make
```
"""


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("usually ", "", "lost-hedge"),
        ("3 days", "2 days", "new-number"),
        ("3 days.", "3 days. A 2031 survey of 900 buyers bore this out.", "new-assertion"),
        ("3 days.", "[3 days](https://example.com/survey).", "new-citation"),
        ("# Delivery\n\nParcels usually arrive in 3 days.\n\n", "", "dropped-section"),
        ("make", "make all", "changed-code"),
        ("title: Terms", "title: Rules", "changed-front-matter"),
    ],
)
def test_a_change_outside_the_ledger_is_reported_and_blocks_only_by_policy(old, new, kind):
    report = check(OLD, OLD.replace(old, new), reader=NoModel())
    assert ([finding.kind for finding in report.unpinned], report.verdict) == ([kind], "pass")
    assert check(OLD, OLD.replace(old, new), reader=NoModel(), unpinned_blocks=True).verdict == "review"


def test_a_rewording_outside_the_ledger_is_not():
    assert check(OLD, OLD.replace("usually arrive in 3", "typically come in three"), reader=NoModel()).unpinned == ()


def test_coverage():
    coverage = check(OLD, OLD, reader=NoModel()).coverage
    assert (coverage.pinned_sentences, coverage.sentences, coverage.pinned_words, coverage.words) == (1, 3, 5, 14)


def test_a_dropped_exception_is_reported():
    report = check(f"{PIN} This applies only to card payments.", PIN, reader=NoModel())
    assert [(finding.kind, str(finding.changes[0])) for finding in report.unpinned] == [
        ("dropped-condition", 'lost: "applies only"')
    ]
