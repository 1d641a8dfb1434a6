"""Findings and events that belong to a commit."""

from gitclaims.core.judgement import Finding
from gitclaims.report.remedies import remedies
from gitclaims.report.style import Screen, safe
from gitclaims.report.terminal import show_finding
from gitclaims.store.history import Commit


def commit_line(commit: Commit) -> str:
    return f"{commit.short} {commit.at[:10]} {commit.author}: {commit.subject}"


def commit_data(commit: Commit) -> dict[str, object]:
    return {"commit": commit.oid, "author": str(commit.author), "date": commit.at, "subject": commit.subject}


def show_lapse(finding: Finding, commit: Commit, base: str, screen: Screen) -> None:
    screen.wrapped(screen.paint("commit ", "yellow"), safe(commit_line(commit)))
    show_finding(finding, screen, remedies(finding, base[:10]))
