"""Golden suites: running them, their history, and the judge's own accuracy."""
