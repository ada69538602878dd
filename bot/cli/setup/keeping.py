"""Setup's step that keeps the bot running."""

from getpass import getuser

from bot.cli.programs import ProgramError, wait_until
from bot.cli.setup.overview import usage
from bot.cli.setup.wizard import Wizard

_START_SECONDS = 60


def wants_service(wizard: Wizard) -> bool:
    terminal, service = wizard.terminal, wizard.service
    if terminal.unattended:
        return service.is_here
    terminal.heading("setup-service")
    if service.is_here:
        if terminal.confirm("setup-ask-service-off"):
            service.remove()
        return service.is_here
    if (other := service.folder) and other.is_dir():
        terminal.say("setup-service-elsewhere", path=other)
        return False
    try:
        service.manager.check()
    except ProgramError as error:
        terminal.say("setup-no-manager", cause=error)
        return False
    if not terminal.confirm("setup-ask-service", default=wizard.first_time):
        return False
    if copied := wizard.draft.copy_environment():
        terminal.say("setup-copied", settings=", ".join(copied))
    wizard.draft.save()
    return True


def start_service(wizard: Wizard) -> None:
    """One that runs already is restarted, for the sake of new settings or a new release."""
    terminal, service = wizard.terminal, wizard.service
    is_new, playing = not service.is_here, False
    terminal.say("setup-starting")
    try:
        service.stop()
        service.start()
        playing = _comes_up(wizard)
    finally:
        if is_new and not playing:
            service.remove()
    if not playing:
        raise terminal.refusal("setup-service-failed", line=service.last_words(), log=service.log)
    terminal.say("setup-service-on", when=service.manager.starts_at(), user=getuser())


def _comes_up(wizard: Wizard) -> bool:
    service = wizard.service
    before = service.last_words()

    def playing() -> bool:
        return service.is_active and usage(wizard.terminal, wizard.settings).running

    def gave_up() -> bool:
        return service.last_words() != before and not service.is_active

    return wait_until(lambda: gave_up() or playing(), _START_SECONDS) and playing()
