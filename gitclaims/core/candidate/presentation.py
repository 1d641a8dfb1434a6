"""A text edit against the presentation spec: its two lists, and the voice."""

import re
from collections.abc import Iterator

from gitclaims.core.candidate.checks import Check, Outcome, Topic, judged, unjudged
from gitclaims.core.candidate.measures import measure, stems, voice_shifts
from gitclaims.core.roles import Judge
from gitclaims.core.state import PresentationSpec, State

_QUOTED = re.compile(r"[\"“`]([^\"”`]+)[\"”`]|(?<!\w)['‘](.+?)['’](?!\w)")
_DESCRIPTION = "these words do not occur; as a description it needs a judge model"


def check_presentation(old: State, new_text: str, judge: Judge | None) -> Iterator[Check]:
    spec = old.ledger.presentation_spec or PresentationSpec()
    before, after = measure(old.text, old.syntax), measure(new_text, old.syntax)
    lists = [_avoided(entry, before.prose, after.prose) for entry in spec.avoid]
    lists += [_preserved(entry, before.prose, after.prose) for entry in spec.preserve]
    shifts = "; ".join(voice_shifts(before, after))
    described = bool(spec.voice or spec.register) or any(check.outcome is Outcome.NOT_ASSESSED for check in lists)
    yield from (check for check in lists if judge is None or check.outcome is not Outcome.NOT_ASSESSED)
    if not shifts:
        yield Check(Topic.PRESENTATION, "measured voice", Outcome.PASS, "no shift in person or sentence length")
    elif described:
        yield Check(Topic.PRESENTATION, "measured voice", Outcome.REVIEW, shifts)
    else:
        yield Check(Topic.PRESENTATION, "measured voice", Outcome.NOT_ASSESSED, f"{shifts}; the spec sets no voice")
    if described and judge is None:
        yield unjudged(Topic.PRESENTATION, "voice and register")
    elif described and judge is not None:
        opinion = judge.keeps_presentation(spec, old.text, new_text)
        yield judged(Topic.PRESENTATION, "voice and register", opinion.yes, judge.name, opinion.note)


def _avoided(entry: str, old: str, new: str) -> Check:
    subject = f"avoid {entry}"
    added = [phrase for phrase in _phrases(entry) if _uses(phrase, new) > _uses(phrase, old)]
    if added:
        return Check(Topic.PRESENTATION, subject, Outcome.FAIL, f"added: {', '.join(added)}")
    if _QUOTED.search(entry) or len(entry.split()) == 1 or _uses(entry, old):
        return Check(Topic.PRESENTATION, subject, Outcome.PASS, "the edit does not add these words")
    return Check(Topic.PRESENTATION, subject, Outcome.NOT_ASSESSED, _DESCRIPTION)


def _preserved(entry: str, old: str, new: str) -> Check:
    subject = f"preserve {entry}"
    present = [phrase for phrase in _phrases(entry) if _uses(phrase, old)]
    if not present:
        return Check(Topic.PRESENTATION, subject, Outcome.NOT_ASSESSED, _DESCRIPTION)
    lost = [phrase for phrase in present if not _uses(phrase, new)]
    if lost:
        return Check(Topic.PRESENTATION, subject, Outcome.FAIL, f"lost: {', '.join(lost)}")
    return Check(Topic.PRESENTATION, subject, Outcome.PASS, "these words are still there")


def _phrases(entry: str) -> list[str]:
    """What an entry quotes, or else the entry itself."""
    return [double or single for double, single in _QUOTED.findall(entry)] or [entry]


def _uses(phrase: str, prose: str) -> int:
    wanted = stems(phrase)
    if not wanted:
        return prose.count(phrase.strip()) if phrase.strip() else 0
    found = stems(prose)
    return sum(found[start : start + len(wanted)] == wanted for start in range(len(found)))
