"""A three-way merge of ledgers by claim id, for when lines of YAML collide and the claims do not."""

from dataclasses import dataclass, fields, replace
from typing import Any

from gitclaims.core.state import Ledger


@dataclass(frozen=True)
class MergedLedger:
    ledger: Ledger
    # Claim ids and parts that both sides changed in different ways. Ours stands in for them.
    conflicts: tuple[str, ...]


def merge_ledgers(base: Ledger, ours: Ledger, theirs: Ledger) -> MergedLedger:
    """A claim merges whole: fields from two sides would make a claim that nobody approved."""
    conflicts: list[str] = []

    def pick(name: str, ancestor: Any, mine: Any, other: Any) -> Any:
        if mine == ancestor:
            return other
        if other not in (ancestor, mine):
            conflicts.append(name)
        return mine

    sides = [{claim.id: claim for claim in ledger.claims} for ledger in (base, ours, theirs)]
    claims = [pick(id_, *(side.get(id_) for side in sides)) for id_ in sides[1] | sides[2]]
    parts = {
        part.name: pick(part.name, *(getattr(ledger, part.name) for ledger in (base, ours, theirs)))
        for part in fields(Ledger)
        if part.name != "claims"
    }
    return MergedLedger(replace(ours, claims=tuple(filter(None, claims)), **parts), tuple(conflicts))
