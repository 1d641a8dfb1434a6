"""The shell that git runs. It decides without Python whether a commit concerns gitclaims at all."""

import re

HOOKS = ("pre-commit", "pre-merge-commit", "pre-push")
BEGIN, END = "# >>> gitclaims >>>", "# <<< gitclaims <<<"
_BLOCK = re.compile(f"^{BEGIN}$.*?^{END}$\n?", re.DOTALL | re.MULTILINE)

_RUN = """\
gitclaims_run() {
    gitclaims_python=$(git config --get gitclaims.python) || :
    if [ -x "$gitclaims_python" ]; then
        "$gitclaims_python" -P -m gitclaims.hook "$@"
    elif command -v gitclaims >/dev/null 2>&1; then
        gitclaims hook "$@"
    else
        echo 'gitclaims was not found, so nothing was checked. Install it, then run: gitclaims init' >&2
        return 2
    fi
}
"""
# Keep the patterns in step with gitclaims.hook, which asks the same where another tool runs the hook.
_COMMIT_IS_OURS = """\
# Asks git whether HEAD has a ledger for any staged path. A path that git has to quote is left to Python.
gitclaims_is_needed() {
    gitclaims_answers=$(
        { git -c core.quotePath=false diff-index --cached --name-only --no-renames HEAD -- 2>/dev/null || echo '"'; } |
            while IFS= read -r gitclaims_path; do
                case $gitclaims_path in
                    (ledgers/* | goldens/* | .gitclaims* | *allowed_signers | '"'*) echo 'HEAD^{tree}' ;;
                    (*) printf 'HEAD:ledgers/%s/status.yaml\\n' "$gitclaims_path" ;;
                esac
            done | git cat-file --batch-check=@found@
    ) || return 0
    case $gitclaims_answers in *@found@* | *'HEAD^{tree}'*) return 0 ;; esac
    return 1
}
"""
_PUSH_IS_OURS = """\
gitclaims_is_needed() {
    [ -e ledgers ] || [ -e .gitclaims.yaml ] || git config --get gitclaims.python >/dev/null
}
"""


def block(hook: str, first: str = "", *, reruns_itself: bool = False) -> str:
    """The lines that run the gate, after the command `first`, which is another tool's hook.

    The gate goes last, since a formatter may change what is being committed. Where `first` is this very file, a
    variable makes the second run skip the block and reach the other tool's lines.
    """
    pushes = hook == "pre-push"
    feed = """printf '%s' "$gitclaims_input" | """ if pushes else ""
    # Both hooks read the list of refs. The x keeps the shell from dropping its last newline.
    lines = ["gitclaims_input=$(cat; echo x)", "gitclaims_input=${gitclaims_input%x}"] if pushes else []
    if first:
        guard = 'GITCLAIMS_RERUN="$PWD:$0" ' if reruns_itself else ""
        lines.append(f'{feed}{guard}{first} "$@" || exit')
    arguments = '"$@"' if pushes else "--needed"
    lines.append(f"if gitclaims_is_needed; then {feed}gitclaims_run {hook} {arguments} || exit; fi")
    if reruns_itself:
        lines = [
            'if [ "${GITCLAIMS_RERUN:-}" != "$PWD:$0" ]; then',
            *(f"    {line}" for line in [*lines, "exit 0"]),
            "fi",
        ]
    heading = "# Written by `gitclaims init`. Delete this block to remove the hook."
    return f"{BEGIN}\n{heading}\n{_RUN}{_PUSH_IS_OURS if pushes else _COMMIT_IS_OURS}" + "\n".join([*lines, END, ""])


def script(hook: str, first: str = "") -> str:
    return f"#!/bin/sh\n{block(hook, first)}"


def without_block(text: str) -> str:
    return _BLOCK.sub("", text)
