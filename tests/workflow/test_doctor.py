import socket

from support.repos import cli


def states(ran):
    return {check["name"]: check["state"] for check in ran.json["checks"] if check["state"] != "ok"}


def test_its_remedy_mends_a_missing_hook(pinned):
    assert pinned.cli("doctor", "--download").code == 0
    ran = pinned.cli("doctor")
    assert ran.code == 2
    assert "Run: gitclaims init" in ran.out
    pinned.ok("init")
    assert states(pinned.ok("doctor", "--format", "json")) == {}


def test_every_fault_is_reported_at_once(hooked, tmp_path):
    hooked.write("ledgers/a.md/status.yaml", "claims: []\n")
    hooked.write(".gitclaims.yaml", "approvers: 1\nmodels: {retries: 0}\n")
    (hooked.root / ".git/hooks/pre-commit").chmod(0o644)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        env = {
            "GITCLAIMS_MODEL_DIR": str(tmp_path / "none"),
            "OPENAI_BASE_URL": f"http://127.0.0.1:{deaf.getsockname()[1]}/v1",
            "GITCLAIMS_MODEL": "small",
        }
        ran = hooked.cli("doctor", "--format", "json", env=env)
    assert states(ran) == dict.fromkeys(["hooks", "ledgers", "signing", "model", "server"], "problem")
    assert all(check["remedy"] for check in ran.json["checks"] if check["state"] == "problem")


def test_outside_a_repository(tmp_path):
    assert states(cli("doctor", "--format", "json", cwd=tmp_path)) == {"git": "problem"}
