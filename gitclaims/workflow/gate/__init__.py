"""The one judgement of an old tree against a new one. Every entrance only picks the two."""

from gitclaims.workflow.gate.judge import Gate, judge

__all__ = ["Gate", "judge"]
