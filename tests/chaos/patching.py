"""Replacing a part of the bot, inside its own process."""

import pkgutil
import sys


def patch(target, wrap):
    """Raises AttributeError or ImportError if the target is no longer where it was."""
    path, _, attribute = target.rpartition(".")
    owner = pkgutil.resolve_name(path)
    real = getattr(owner, attribute)
    fake = wrap(real)
    setattr(owner, attribute, fake)
    # Modules that imported the function by name hold their own reference to it.
    for module_name, module in list(sys.modules.items()):
        if module_name.startswith("bot.") and vars(module).get(attribute) is real:
            setattr(module, attribute, fake)
