"""Write hooks/, schemas/ and docs/commands.md from the source. Tests check that they are current."""

import json
from pathlib import Path

from reference import reference

from gitclaims.store import hook_script, schemas

ROOT = Path(__file__).parent.parent


def main() -> None:
    (ROOT / "docs/commands.md").write_text(reference(), encoding="utf-8", newline="\n")
    for hook in hook_script.HOOKS:
        (file := ROOT / "hooks" / hook).write_text(hook_script.script(hook), newline="\n")
        file.chmod(0o755)
    for name in schemas.NAMES:
        (ROOT / "schemas" / f"{name}.json").write_text(json.dumps(schemas.schema(name), indent=2) + "\n", newline="\n")


if __name__ == "__main__":
    main()
