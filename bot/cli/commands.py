"""The `pinnacolo` command. Each subcommand imports the heavy libraries only when it runs."""

import click

from bot.cli.advise import advise
from bot.cli.arena import arena
from bot.cli.backup import backup, restore, transfer
from bot.cli.doctor import doctor
from bot.cli.playground import playground
from bot.cli.replay import replay
from bot.cli.serve import run, run_or_playground
from bot.cli.service.command import service
from bot.cli.setup import setup, status


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pinnacolo")
@click.pass_context
def pinnacolo(context: click.Context) -> None:
    """Pinnacolo: two-handed pinochle on Telegram.

    Begin with `pinnacolo setup`.

    With no command, runs the bot if a token is set, and the playground if not.
    """
    if context.invoked_subcommand is None:
        run_or_playground(context)


_FOR_HOSTS = (setup, status, run, service, doctor, backup, restore, transfer)
for command in (*_FOR_HOSTS, playground, replay, advise, arena):
    pinnacolo.add_command(command)
