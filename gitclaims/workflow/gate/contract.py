"""Changes to what is protected, and to the rules themselves, which only an approval lets through."""

from gitclaims.core.digests import claim_digest
from gitclaims.core.findings import Change
from gitclaims.core.judgement import ClaimChange, Finding, Kind, Standing, at_line
from gitclaims.core.prose import plain
from gitclaims.core.rules import compare_wording
from gitclaims.core.state import Claim
from gitclaims.store import paths
from gitclaims.store.approvals import POLICY, Approval
from gitclaims.store.status import claim_line
from gitclaims.store.text import is_supported, syntax_of
from gitclaims.store.tree import Tree
from gitclaims.workflow.gate.pairs import Pair
from gitclaims.workflow.gate.rules import Rules


def approvals(pair: Pair, rules: Rules, kind: str, id_: str) -> list[Approval]:
    # A signature given for one document must not be spent on another that has the same claim.
    return pair.approvals(kind, id_, named=rules.policy.signs)


def claim_changes(pair: Pair, rules: Rules) -> list[ClaimChange]:
    """A new claim only adds protection, so it is not among them."""
    present = {claim.id: claim for claim in pair.new_ledger.claims} if pair.new_ledger else {}
    changes = []
    for old in pair.old_ledger.claims if pair.old_ledger else ():
        new = present.get(old.id)
        if old != new and (start := claim_digest(old)) != (end := claim_digest(new)):
            changes.append(ClaimChange(old, new, rules.standing(approvals(pair, rules, "claim", old.id), start, end)))
    return changes


def held_claims(pair: Pair, changes: list[ClaimChange]) -> tuple[Claim, ...]:
    """The new ledger with every unapproved change undone."""
    claims = {claim.id: claim for claim in pair.new_ledger.claims} if pair.new_ledger else {}
    claims |= {change.old.id: change.old for change in changes if change.standing is Standing.UNAPPROVED}
    return tuple(claims.values())


def change_finding(pair: Pair, change: ClaimChange, rules: Rules, *, signatures_may_wait: bool) -> Finding:
    old, new = change.old, change.new
    path = paths.status_path(pair.home)
    syntax = syntax_of(pair.path) if is_supported(pair.path) else "text"
    before, after = plain(old.wording, syntax), plain(new.wording, syntax) if new else ""
    waiting = change.standing is Standing.UNSIGNED
    what = "was edited in the ledger" if new else "was removed from the ledger"
    if pair.new_ledger is None:
        what = "went with its deleted ledger"
    return Finding(
        Kind.SIGNATURES if waiting else Kind.LEDGER,
        pair.path,
        path,
        f"the change to claim {old.id} needs {rules.wanted}" if waiting else f"claim {old.id} {what}, with no approval",
        at_line(claim_line(pair.new.read(path) or b"", path, old.id)),
        blocks=not (waiting and signatures_may_wait),
        claim=old.id,
        approved=before,
        current=after,
        changes=(*compare_wording(before, after), *_field_changes(old, new, before == after)) if new else (),
    )


def _field_changes(old: Claim, new: Claim, same_wording: bool) -> list[Change]:
    before, after = _fields(old), _fields(new)
    names = before | after if same_wording else ["status"]
    return [
        Change(name, before.get(name, ""), after.get(name, "")) for name in names if before.get(name) != after.get(name)
    ]


def _fields(claim: Claim) -> dict[str, str]:
    named = {name: str(getattr(claim, name)) for name in ("status", "span", "claim", "preservation_test")}
    return named | {"context": " ".join(claim.context)} | dict(claim.extra)


def record_findings(pair: Pair) -> list[Finding]:
    message = "an approval record was edited or deleted; records are history, and are only ever added"
    # `git rm -r` of a ledger is one act, and its claims' findings say it all.
    if pair.old_ledger and pair.new_ledger is None and not pair.new.files(paths.approvals_folder(pair.home)):
        return []
    return [Finding(Kind.RECORD, pair.path, path, message) for path in pair.lost_records()]


def policy_pair(old: Tree, new: Tree) -> Pair:
    return Pair(old, new, paths.CONFIG, paths.CONFIG, paths.CONFIG)


def policy_standing(rules: Rules, new: Tree) -> Standing:
    old = rules.tree
    start, end = rules.digest, Rules(new).digest
    # Until there is a policy, a ledger or a suite, there is nothing to loosen.
    if start == end or not (rules.settings or old.documents() or old.files("goldens")):
        return Standing.APPROVED
    return rules.standing(approvals(policy_pair(old, new), rules, "policy", POLICY), start, end)


def policy_findings(rules: Rules, new: Tree, *, signatures_may_wait: bool) -> list[Finding]:
    findings = record_findings(policy_pair(rules.tree, new))
    if (proposed := Rules(new)).is_unmeetable:
        message = "the policy wants more signatures than it has keys, so nothing could be approved again"
        remedy = f"Add a line for each person to {proposed.policy.allowed_signers}, and stage it: EMAIL ssh-ed25519 KEY"
        findings.append(Finding(Kind.POLICY, paths.CONFIG, paths.CONFIG, message, remedy=remedy))
    standing = policy_standing(rules, new)
    if standing is not Standing.APPROVED:
        waiting = standing is Standing.UNSIGNED
        finding = Finding(
            Kind.SIGNATURES if waiting else Kind.POLICY,
            paths.CONFIG,
            paths.CONFIG,
            f"the change of policy needs {rules.wanted}" if waiting else "the policy changed, with no approval",
            blocks=not (waiting and signatures_may_wait),
            approved=rules.wording,
            current=proposed.wording,
        )
        findings.append(finding)
    return findings
