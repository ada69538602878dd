"""`python -m bot.cli`, which is how the service starts, whatever is on the path."""

from bot.cli import main

# The computer's worker processes import this file too.
if __name__ == "__main__":
    main()
