"""Detached ssh signatures, which survive a squash or a rebase as commit signatures do not."""

import shutil
import subprocess
import tempfile
from functools import lru_cache
from pathlib import Path

from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo

NAMESPACE = "gitclaims"
_PUBLIC_KEYS = ("key::", "ssh-", "ecdsa-", "sk-")


def signing_key(repo: Repo) -> str | None:
    """A key file, or a public key whose private half an agent holds."""
    if own := repo.config("gitclaims.signingKey"):
        return own
    key = repo.config("user.signingKey")
    # Otherwise it names a GPG key.
    is_ssh = key and (repo.config("gpg.format") == "ssh" or (repo.root / Path(key).expanduser()).is_file())
    return key if is_ssh else None


def _ssh_keygen(*args: str | Path, stdin: bytes) -> subprocess.CompletedProcess[bytes]:
    program = shutil.which("ssh-keygen")
    if program is None:
        raise GitclaimsError("signatures need ssh-keygen, which was not found", remedy="Install OpenSSH 8.2 or later.")
    return subprocess.run([program, *args], input=stdin, capture_output=True, check=False)


def sign(payload: bytes, key: str, root: Path) -> str:
    with tempfile.TemporaryDirectory(prefix="gitclaims-") as folder:
        file = root / Path(key).expanduser()
        if key.startswith(_PUBLIC_KEYS) and (" " in key):
            file = Path(folder, "key.pub")
            file.write_text(key.removeprefix("key::"), encoding="utf-8")
        # Given a file and not standard input, ssh-keygen can ask for a passphrase.
        message = Path(folder, "approval")
        message.write_bytes(payload)
        done = _ssh_keygen("-Y", "sign", "-n", NAMESPACE, "-f", file, message, stdin=b"")
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip()
            raise GitclaimsError(f"ssh-keygen could not sign: {said}", remedy="Check user.signingKey, or pass --key.")
        return message.with_suffix(".sig").read_text(encoding="ascii")


@lru_cache(maxsize=1024)
def signer(payload: bytes, signature: str, email: str, allowed_signers: bytes) -> str | None:
    """The fingerprint of the key that signed, if it is allowed to speak for `email`."""
    if not signature or not email:
        return None
    with tempfile.TemporaryDirectory(prefix="gitclaims-") as folder:
        allowed, detached = Path(folder, "allowed"), Path(folder, "signature")
        allowed.write_bytes(allowed_signers)
        detached.write_text(signature.strip() + "\n", encoding="utf-8", newline="\n")
        done = _ssh_keygen("-Y", "verify", "-n", NAMESPACE, "-f", allowed, "-I", email, "-s", detached, stdin=payload)
    return None if done.returncode else done.stdout.split()[-1].decode()
