"""Judging a candidate against the parts of the state that it must leave frozen."""
