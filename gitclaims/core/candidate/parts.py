"""The five parts of a state, one at a time."""

from dataclasses import replace

from gitclaims.core.state import Ledger, Part, State


def part_of(state: State, part: Part) -> object:
    if part is Part.TEXT:
        return state.text
    return state.ledger.claims if part is Part.CLAIM_LEDGER else getattr(state.ledger, part)


def changed_parts(old: State, new: State) -> list[Part]:
    return [part for part in Part if part_of(old, part) != part_of(new, part)]


def with_part(ledger: Ledger, part: Part, source: Ledger) -> Ledger:
    """The ledger with one part taken from another."""
    name = "claims" if part is Part.CLAIM_LEDGER else part.value
    return replace(ledger, **{name: getattr(source, name)})
