"""Trials: what they record, and what their figures say."""
