"""Gap markers: the places where an editor says that something is missing, instead of inventing it."""

import re
from collections.abc import Iterator

from gitclaims.core.candidate.checks import Check, Outcome, Topic, unjudged
from gitclaims.core.candidate.measures import measure, stems
from gitclaims.core.state import GapPolicy, State

CLOSE, EXTRACT = "close-in-text", "extract-candidate"
_ANY_MARKER = r"\[\s*(?:GAP\b|(?i:gap)\s*(?::|close|extract))[^\]]*\](?!\()"
_SHARED_WORDS = 0.5


def without_markers(text: str, policy: GapPolicy) -> str:
    return _marker_like(policy).sub("", text)


def check_gaps(old: State, new_text: str) -> Iterator[Check]:
    policy = old.ledger.gap_policy or GapPolicy()
    before, after = _markers(old.text, old, policy), _markers(new_text, old, policy)
    checks = [_opened(marker, policy) for marker in after if marker not in before]
    checks += [_closed(marker, policy, old, new_text) for marker in before if marker not in after]
    yield from checks or [Check(Topic.GAPS, "gap markers", Outcome.PASS, "none added or removed")]
    if (policy.close_in_text or policy.extract_candidate) and any(marker not in before for marker in after):
        yield unjudged(Topic.GAPS, "each new gap is of a kind that its action covers")


def _format(policy: GapPolicy, action: str, note: str) -> str:
    pattern = re.escape(" ".join(policy.marker_format.split()))
    pattern = pattern.replace(re.escape("{action}"), action).replace(re.escape("{note}"), note)
    return pattern.replace(r"\ ", r"\s+")


def _marker_like(policy: GapPolicy) -> re.Pattern[str]:
    ending = r".+" if policy.marker_format.rstrip().endswith("{note}") else r"[\s\S]{0,500}?"
    own = _format(policy, r"[\w-]+", ending)
    return re.compile(f"{own}|{_ANY_MARKER}" if own else _ANY_MARKER)


def _markers(text: str, old: State, policy: GapPolicy) -> list[str]:
    # Code may show what a marker looks like without being one.
    outside_code = re.sub(r"(?s)(`+).+?\1", "", text) if old.syntax != "text" else text
    return list(dict.fromkeys(" ".join(marker.split()) for marker in _marker_like(policy).findall(outside_code)))


def _opened(marker: str, policy: GapPolicy) -> Check:
    if re.fullmatch(_format(policy, f"(?:{CLOSE}|{EXTRACT})", r"\S.*"), marker):
        return Check(Topic.GAPS, marker, Outcome.PASS, "added in the policy's format")
    expected = f"write it as {policy.marker_format}, with {CLOSE} or {EXTRACT} as the action"
    return Check(Topic.GAPS, marker, Outcome.FAIL, expected)


def _closed(marker: str, policy: GapPolicy, old: State, new_text: str) -> Check:
    if EXTRACT in marker:
        wanted = set(stems(marker)) - set(stems(f"{policy.marker_format} {EXTRACT}"))
        for claim in old.ledger.claims:
            if len(wanted & set(stems(f"{claim.span} {claim.claim}"))) > _SHARED_WORDS * len(wanted):
                return Check(Topic.GAPS, marker, Outcome.PASS, f"removed; the ledger has it as {claim.id}")
        return Check(Topic.GAPS, marker, Outcome.REVIEW, "removed, and the ledger has no candidate claim for it")
    before, after = (measure(without_markers(text, policy), old.syntax).prose for text in (old.text, new_text))
    if set(stems(after)) <= set(stems(before)):
        return Check(Topic.GAPS, marker, Outcome.REVIEW, "removed, and no new text closes the gap")
    return Check(Topic.GAPS, marker, Outcome.NOT_ASSESSED, "removed; whether the new text closes it is not checked")
