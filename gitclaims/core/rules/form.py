"""Changes in how a statement is put, rather than in what it is about."""

import re
import unicodedata
from collections.abc import Iterator

from gitclaims.core.findings import Change
from gitclaims.core.prose.words import stem
from gitclaims.core.rules.framing import disownings
from gitclaims.core.rules.markers import find_markers
from gitclaims.core.rules.modality import ATTRIBUTION
from gitclaims.core.rules.rule import Shift, Weight
from gitclaims.core.wording import Wordings

# In a specification, these bind only in capitals. In a unit, a capital tells bytes from bits and mega from milli.
_CASE_MATTERS = re.compile(r"\b(?:MUST|SHALL|SHOULD|REQUIRED|RECOMMENDED|MAY|OPTIONAL)\b|(?<=\d) ?[KMGTm][BbW]\b")
_PRESENT = ("is", "are")
_NOT_PRESENT = ("was", "were", "will be", "used to be")


def form_shifts(wordings: Wordings) -> Iterator[Shift]:
    if wordings.restated.endswith("?") != wordings.pinned.endswith("?"):
        yield Shift(Change("framing", note="one wording is a question, and the other is not"), Weight.FIRM)
    for word in dict.fromkeys(found.strip() for found in _CASE_MATTERS.findall(wordings.pinned)):
        retyped = re.search(rf"(?<![a-z]){word}\b", wordings.restated, re.IGNORECASE)
        if retyped and word not in wordings.restated:
            yield Shift(Change("letter case", word, retyped[0]), Weight.FIRM)
    for before, after in wordings.replacements():
        lost, gained = (" ".join(word.text for word in words) for words in (before, after))
        if not (before and after and wordings.is_pinned(before[0].start)):
            continue
        if lost in _PRESENT and gained in _NOT_PRESENT:
            yield Shift(Change("time", lost, gained), Weight.FIRM)
        # The model cannot read the ticks and crosses of a table.
        elif lost != gained and all(unicodedata.category(word.text[0]) == "So" for word in before + after):
            yield Shift(Change("symbol", lost, gained), Weight.FIRM)
    is_attributed = any(marker.rule is ATTRIBUTION for marker in find_markers(wordings.old))
    if not disownings(wordings.old):
        known = {word.stem for word in wordings.old_words}
        cues = [cue for cue in disownings(wordings.new) if not (is_attributed and find_markers(cue))]
        for cue in [cue for cue in cues if stem(cue.split()[-1].lower()) not in known][:1]:
            yield Shift(Change("framing", gained=cue), Weight.HINT if "no longer" in cue else Weight.FIRM)
