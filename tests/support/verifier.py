"""Shorthand for judging one edit with the real local model."""

from gitclaims.core.state import Claim, Status
from gitclaims.core.verify import verify
from gitclaims.workflow.compare import default_reader

PIN = "Refunds may take five days."
DRIFT = "Refunds will take five days."


class NoModel:
    """For checks that must be decided without loading a model."""

    def entail(self, pairs):
        raise AssertionError(f"the entailment model was asked about {pairs}")

    def similarity(self, rows, columns):
        raise AssertionError(f"the embedding model was asked about {rows}")

    word_matches = similarity


def claim(span=PIN, status="asserted", id="C1", **fields):
    return Claim(id, Status(status), span, **fields)


def check(old, new, *claims, syntax="markdown", reader=None, **options):
    pinned = [claim(one, id=f"C{n}") if isinstance(one, str) else one for n, one in enumerate(claims or [PIN], 1)]
    return verify(old, new, pinned, syntax=syntax, reader=reader or default_reader(), **options)


def at_stake(report):
    return [str(change) for result in report.claims for change in result.changes]
