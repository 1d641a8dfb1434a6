"""Picks, without a model, the few sentences that an edit could most plausibly distort."""

from collections import Counter

from gitclaims.core.align import stems
from gitclaims.core.passage import source_of, whole_passage
from gitclaims.core.pin import pinned_at
from gitclaims.core.prose import Document, Sentence, parse
from gitclaims.core.rules.markers import find_markers
from gitclaims.core.rules.rule import Marker, Weight
from gitclaims.core.state import Claim, Status, Syntax

_WORDS_PER_CLAIM = 110
_FEWEST = 3
_LONG_SENTENCE = 40
# What a marker of each kind adds to a sentence's risk; other kinds add one.
_RISK = {
    "obligation": 3,
    "bound": 3,
    "number": 2,
    "certainty": 2,
    "attribution": 2,
    "condition": 2,
    "frequency": 2,
    "scope": 2,
}


def select_claims(text: str, syntax: Syntax) -> list[Claim]:
    document = parse(text, syntax)
    risks = {sentence: risk for sentence in document.sentences if (risk := _risk(sentence, document)) > 0}
    wanted = max(_FEWEST, round(sum(len(sentence.text.split()) for sentence in document.sentences) / _WORDS_PER_CLAIM))
    chosen: list[Sentence] = []
    while risks and len(chosen) < wanted:
        best = max(risks, key=risks.__getitem__)
        chosen.append(best)
        risks = {one: risk * _novelty(one, best) for one, risk in risks.items() if one.key != best.key}
    return [_claim(sentence, document) for sentence in sorted(chosen, key=lambda sentence: sentence.index)]


def _risk(sentence: Sentence, document: Document) -> float:
    if sentence.block.kind == "heading" or sentence.text.endswith((":", "?")) or len(sentence.words) < 3:
        return 0
    if sentence.block.kind == "row" and (sentence.block.lead is None or sentence.block.lead.kind != "row"):
        return 0
    own = _markers(sentence)
    # An item carries the commitment that its lead-in makes.
    inherited = [marker for lead in document.leads(sentence) for marker in _markers(lead)] if own else []
    kinds: Counter[str] = Counter()
    for marker in own + inherited:
        share = (
            1 if max(marker.sense.lost, marker.sense.gained) >= Weight.FIRM or marker.rule.kind == "negation" else 0.35
        )
        kinds[marker.rule.kind] = max(
            kinds[marker.rule.kind], round(100 * share * (1 if marker in own else 0.5) * _RISK.get(marker.rule.kind, 1))
        )
    # A flat statement is still better than an empty ledger.
    flat = 10 if sentence.text.endswith(".") else 0
    # A sentence is as risky as its worst words; more of them add less and less.
    risk = flat + sum(weight / rank for rank, (_, weight) in enumerate(kinds.most_common(), 1))
    is_stressed = any(start < sentence.start and sentence.end < end for start, end in sentence.block.markup)
    follows_sibling = (
        sentence.block.lead is not None and document.sentences[sentence.index - 1].block is not sentence.block.lead
    )
    return (
        risk
        * min(1, _LONG_SENTENCE / len(sentence.words))
        * (1.3 if is_stressed else 1)
        * (0.85 if follows_sibling else 1)
    )


def _markers(sentence: Sentence) -> list[Marker]:
    # "Rule #5" and "step 2" are names, not amounts.
    named = ("#", "step ", "section ", "figure ", "table ", "chapter ")
    found = (marker for marker in find_markers(sentence.text) if marker.sense.lost or marker.sense.gained)
    return [marker for marker in found if not sentence.text[: marker.start].lower().endswith(named)]


def _novelty(sentence: Sentence, chosen: Sentence) -> float:
    """Spreads the claims over the document, and over what it says."""
    overlap = len(stems(sentence) & stems(chosen)) / len(stems(sentence) | stems(chosen))
    same_list = sentence.block.lead is not None and sentence.block.lead is chosen.block.lead
    return (1 - overlap / 2) * (0.4 if same_list else 0.8 if sentence.block is chosen.block else 1)


def preservation_test(sentence: Sentence) -> str:
    """Names the words that the sentence can least afford to lose."""
    markers = sorted(_markers(sentence), key=lambda marker: -marker.sense.lost)[:4]
    words = ", ".join(dict.fromkeys(f'"{marker.text}"' for marker in sorted(markers, key=lambda marker: marker.start)))
    if not words:
        return "The statement is weakened, reversed or removed."
    return f"What these words commit to changes or goes: {words}."


def _claim(sentence: Sentence, document: Document) -> Claim:
    claim = Claim("", Status.ASSERTED, source_of(document, [sentence]), sentence.text, preservation_test(sentence))
    return pinned_at(claim, whole_passage(document, [sentence]))
