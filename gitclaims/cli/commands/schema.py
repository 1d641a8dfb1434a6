import json

import click

from gitclaims.store.schemas import NAMES, schema


@click.command("schema")
@click.argument("name", type=click.Choice(NAMES))
def command(name: str) -> None:
    """Print the JSON Schema of a status file, the config or a golden suite, for an editor."""
    click.echo(json.dumps(schema(name), indent=2))
