"""What git's hooks run. Nothing beyond the standard library is imported until a commit concerns gitclaims."""

import gc
import os
import subprocess
import sys

COULD_NOT_CHECK = 2
_OURS = (b"ledgers/", b"goldens/", b".gitclaims")


def is_needed() -> bool:
    """Whether a staged path is one of ours, or has a ledger. In any doubt, it is."""
    options = ["--cached", "--name-only", "--no-renames", "-z", "HEAD", "--"]
    diff = subprocess.run(["git", "diff-index", *options], capture_output=True, check=False)
    staged = diff.stdout.split(b"\0")[:-1]
    if diff.returncode or any(p.startswith(_OURS) or p.endswith(b"allowed_signers") or b"\n" in p for p in staged):
        return True
    asked = b"".join(b"HEAD:ledgers/%s/status.yaml\n" % path for path in staged)
    found = subprocess.run(["git", "cat-file", "--batch-check=found"], input=asked, capture_output=True, check=False)
    return found.returncode != 0 or b"found" in found.stdout.splitlines()


def run(hook: str, arguments: list[str]) -> int:
    """`--needed` says that the shell has asked already."""
    if hook != "pre-push" and "--needed" not in arguments and not is_needed():
        return 0
    from gitclaims.cli import hooks

    return hooks.before_push(arguments) if hook == "pre-push" else hooks.before_commit(merging=hook != "pre-commit")


def main(arguments: list[str]) -> int:
    from gitclaims.errors import GitclaimsError

    try:
        return run(arguments[0] if arguments else "pre-commit", arguments[1:])
    except KeyboardInterrupt:
        return 130
    except (GitclaimsError, OSError) as error:
        from gitclaims.report.style import safe

        print("gitclaims:", "\n  ".join(map(safe, str(error).split("\n  "))), file=sys.stderr)
    except Exception:
        import traceback

        traceback.print_exc()
        print("gitclaims: this is a bug, and nothing was checked. Please report the trace above.", file=sys.stderr)
    return COULD_NOT_CHECK


if __name__ == "__main__":
    # The process is short. Collecting garbage, looking for pydantic's plugins and tearing modules down would be a
    # fifth of it.
    gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    exit_code = main(sys.argv[1:])
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(exit_code)
