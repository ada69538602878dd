"""CPU time and size of a picture: `uv run python -m tests.benchmarks.pictures`."""

from statistics import mean, quantiles
from time import process_time

from bot.chat.screens import posters
from bot.chat.screens.words import words_for
from bot.pictures import draw
from bot.pictures.posters.invitation import Strip
from bot.pictures.posters.result import ResultPoster, Score
from bot.pictures.table import encode, paint
from engine.cards import SEATS
from tests.pictures.scenes import crowded, scene
from tests.support.positions import playout

DEALS = 6
POSTERS = (
    posters.invitation(words_for("it"), "Annamaria"),
    Strip("Pinnacolo"),
    ResultPoster(
        "Hai vinto!",
        "a Pinnacolo",
        (Score("Annamaria", 1040, won=True), Score("Bruno", 870, won=False)),
        "t.me/pinnacolo_bot",
    ),
)


def timed(work, argument):
    began = process_time()
    result = work(argument)
    return (process_time() - began) * 1000, result


def main():
    scenes = [
        scene(match, seat, four_colours=bool(seat))
        for seed in range(DEALS)
        for match in playout(seed)
        for seat in SEATS
    ]
    first, _ = timed(draw, scenes[0])
    times, encodes, sizes = [], [], []
    for one in scenes:
        spent, picture = timed(draw, one)
        times.append(spent)
        sizes.append(len(picture) / 1000)
        # Side by side, so that a busy machine slows both alike.
        encodes.append(timed(encode, paint(one))[0])
    print(f"{len(scenes)} pictures; the first took {first:.0f} ms of CPU")
    print(
        f"CPU: mean {mean(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.1f} ms; "
        f"{mean(times) / mean(encodes):.2f} times a bare JPEG encode ({mean(encodes):.1f} ms)"
    )
    print(
        f"Size: mean {mean(sizes):.0f} KB, largest {max(sizes):.0f} KB; "
        f"the busiest table {len(draw(crowded())) / 1000:.0f} KB"
    )
    for poster in POSTERS:
        first, picture = timed(draw, poster)
        later = mean(timed(draw, poster)[0] for _ in range(20))
        name, size = type(poster).__name__, len(picture) / 1000
        print(f"{name}: {size:.0f} KB, {later:.1f} ms of CPU; the first took {first:.0f} ms")


if __name__ == "__main__":
    main()
