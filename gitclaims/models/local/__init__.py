"""The models that run on the user's own CPU."""

from gitclaims.models.local.reader import LocalReader

__all__ = ["LocalReader"]
