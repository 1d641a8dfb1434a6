"""Files and git trees to and from states and records."""
