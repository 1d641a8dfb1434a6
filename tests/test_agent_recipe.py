"""The commands of docs/agents.md, as that page gives them."""

import re
import shlex
from pathlib import Path

from support.repos import DRIFT, PIN, STATUS, TEXT

PAGE = (Path(__file__).parent.parent / "docs/agents.md").read_text(encoding="utf-8")
RECIPE = re.search(r"```markdown\n(.*?)```", PAGE, re.DOTALL)[1]


def command(verb):
    return shlex.split(re.search(rf"`gitclaims ({verb} .*?)`", RECIPE)[1])


def test_an_agent_checks_and_repairs_its_edit_and_approves_nothing(hooked):
    polished = TEXT.replace("Send the parcel", "Post the parcel")
    hooked.write("a.md", polished.replace(PIN, DRIFT))
    hooked.edit("ledgers/a.md/status.yaml", PIN, DRIFT)
    ran = hooked.cli(*command("check"))
    assert ran.code == 1
    for finding in (finding for finding in ran.json["findings"] if finding["blocks"]):
        assert set(re.findall(r'^ {6}"(\w+)":', PAGE, re.MULTILINE)) <= set(finding)
        names = {"DOCUMENT": finding["document"], "CLAIM": finding["claim"]}
        hooked.ok(*(names.get(word, word) for word in command("restore")))
    assert hooked.cli(*command("check")).code == 0
    assert hooked.try_commit("-a").code == 0
    assert (hooked.read("a.md"), hooked.read("ledgers/a.md/status.yaml")) == (polished, STATUS)
    assert hooked.git("ls-files", "ledgers") == "ledgers/a.md/status.yaml"
