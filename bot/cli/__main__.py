"""`python -m bot.cli`, which is how the service starts: on Windows, it needs `pythonw`."""

from bot.cli import main

# The computer's worker processes import this file too.
if __name__ == "__main__":
    main()
