import re

import pytest

from engine.players.levels import Level, choose
from engine.record import MAX_BYTES, Record, write_record
from engine.views.seat import view_of
from tests.support.command import finish, running
from tests.support.positions import finished, playout

pytestmark = pytest.mark.process

MATCH = list(playout(1))[28]


def line(match):
    return " ".join(write_record(Record(("Anna", "Niccolò"), match)).split()) + "\n"


async def test_advise_answers_each_line_before_it_reads_the_next(tmp_path):
    questions = [
        line(MATCH),
        "{\n",
        "\n",
        " " * 2 * MAX_BYTES + "\n",
        line(finished(1)),
        line(MATCH),
    ]
    answers = []
    async with running(tmp_path, "advise", "--seed", "3") as process:
        for question in questions:
            process.stdin.write(question.encode())
            answer = await process.stdout.readline()
            answers.append(answer.decode().strip())
        process.stdin.close()
        assert await finish(process) == (0, "")
    first, *refused, over, last = answers
    assert first == last == str(choose(view_of(MATCH, MATCH.turn), Level.EXPERT, 3))
    assert all(answer.startswith("error: ") for answer in refused)
    assert over == "error: nobody is to move: the match is over"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_advise_reads_records_as_windows_saves_them(tmp_path, encoding):
    async with running(tmp_path, "advise", "--level", "club") as process:
        process.stdin.write((line(MATCH) * 2).replace("\n", "\r\n").encode(encoding))
        process.stdin.close()
        expected = f"{choose(view_of(MATCH, MATCH.turn), Level.CLUB)}\n"
        assert await finish(process) == (0, expected * 2)


async def test_the_arena_reports_the_same_intervals_on_any_number_of_cores(tmp_path):
    reports = []
    for jobs in "12":
        async with running(tmp_path, "arena", "club", "random", "--deals=6", "--jobs", jobs) as run:
            status, output = await finish(run)
        assert status == 0
        reports.append(re.findall(r"(?:Won|Margin): .*95% interval.*", output))
    assert len(reports[0]) == 2
    assert reports[0] == reports[1]
