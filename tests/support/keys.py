"""Throwaway ssh keys."""

import subprocess


def new_key(folder, name):
    """The private key's path, and its line for an allowed-signers file."""
    key = folder / f"{name.lower()}.key"
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "", "-f", key], check=True)
    return key, f"{name.lower()}@example.com {key.with_suffix('.key.pub').read_text().strip()}\n"
