"""Trials: the same edits with and without a ledger, scored blind."""
