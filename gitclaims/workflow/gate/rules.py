"""The policy of a base, and what it makes of the approvals in a diff."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gitclaims.core.digests import digest, leads
from gitclaims.core.judgement import Standing
from gitclaims.store import signatures
from gitclaims.store.approvals import Approval
from gitclaims.store.config import Policy
from gitclaims.store.text import decode
from gitclaims.store.tree import Tree


@dataclass(frozen=True)
class Rules:
    tree: Tree

    @property
    def policy(self) -> Policy:
        return self.tree.config.policy

    @cached_property
    def signers(self) -> list[str]:
        path = self.policy.allowed_signers
        lines = (" ".join(line.split()) for line in decode(self.tree.read(path) or b"", path).text.splitlines())
        return sorted(line for line in lines if line and not line.startswith("#"))

    @cached_property
    def settings(self) -> dict[str, object]:
        """All that decides what passes, without defaults, so that a later release's new key changes no digest."""
        settings = self.policy.model_dump(mode="json", exclude_defaults=True)
        settings["goldens"] = self.tree.config.goldens.model_dump(mode="json", exclude_defaults=True) or None
        settings["signers"] = self.signers if self.policy.signs else None
        return {key: value for key, value in settings.items() if value is not None}

    @property
    def digest(self) -> str:
        return digest(self.settings)

    @property
    def wording(self) -> str:
        return "; ".join(f"{key}: {value}" for key, value in self.settings.items()) or "the default policy"

    @property
    def is_unmeetable(self) -> bool:
        return len(self.signers) < self.policy.approvers + self.policy.author_signs

    def standing(self, records: Sequence[Approval], start: str, end: str) -> Standing:
        """How far `records`, which are about one subject, approve its change between two digests."""
        steps = {record.step for record in records}
        if not leads(steps, start, end):
            return Standing.UNAPPROVED
        if not self.policy.signs or leads((step for step in steps if self._is_signed(records, step)), start, end):
            return Standing.APPROVED
        return Standing.UNSIGNED

    def key_of(self, record: Approval, email: str) -> str | None:
        allowed = "".join(f"{line}\n" for line in self.signers).encode()
        return signatures.signer(record.payload, record.signature, email, allowed)

    def _is_signed(self, records: Sequence[Approval], step: tuple[str, str]) -> bool:
        authors = {author for record in records if record.step == step for author in record.authors}
        if not authors:
            return False
        if self.policy.author_signs and not all(any(self.key_of(r, author) for r in records) for author in authors):
            return False
        # One key under two names, or one name with two keys, is one person.
        keys = {
            record.email.casefold(): key
            for record in records
            if record.step == step
            and record.email.casefold() not in map(str.casefold, authors)
            and (key := self.key_of(record, record.email))
            and not any(self.key_of(record, author) for author in authors)
        }
        return len(set(keys.values())) >= self.policy.approvers

    @property
    def wanted(self) -> str:
        count = self.policy.approvers
        others = [f"{count} {'person' if count == 1 else 'people'} other than the author"] if count else []
        who = " and ".join(["the author"] * self.policy.author_signs + others)
        return f"the signature of {who}, by keys in the base's {self.policy.allowed_signers}"
