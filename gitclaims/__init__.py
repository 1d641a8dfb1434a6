"""Pin a document's claims: wording may change freely, a claim only with a recorded approval."""

# The hook imports this package on every commit, so the API is loaded on first use.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from gitclaims.core.findings import Report, Verdict
    from gitclaims.core.state import Claim, Ledger
    from gitclaims.errors import GitclaimsError
    from gitclaims.workflow.compare import compare, load_ledger

__all__ = ["Claim", "GitclaimsError", "Ledger", "Report", "Verdict", "compare", "load_ledger"]

_HOMES = {
    "Claim": "core.state",
    "GitclaimsError": "errors",
    "Ledger": "core.state",
    "Report": "core.findings",
    "Verdict": "core.findings",
    "compare": "workflow.compare",
    "load_ledger": "workflow.compare",
}


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
