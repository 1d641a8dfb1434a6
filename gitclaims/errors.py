"""The one expected failure: something could not be checked or done. The command line turns it into exit 2."""


class GitclaimsError(Exception):
    """What went wrong, where, and what to do about it."""

    def __init__(self, problem: str, *, remedy: str = "", path: str | None = None, line: int | None = None) -> None:
        super().__init__(problem)
        self.problem = problem
        self.remedy = remedy
        self.path = path
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part is not None)
        message = f"{place}: {self.problem}" if place else self.problem
        return f"{message}\n  {self.remedy}" if self.remedy else message
