import asyncio

from bot.workers.fair_share import FairShare


async def served(kinds, workers=2, cancel=()):
    """The order in which jobs that arrive in this order get a worker, and the most at once."""
    share, order, working, most = FairShare(workers), [], set(), 0

    async def job(number, kind):
        nonlocal most
        async with share.turn(kind):
            order.append(f"{kind}{number}")
            working.add(number)
            most = max(most, len(working))
            try:
                await asyncio.sleep(0.001)
            finally:
                working.remove(number)

    jobs = [asyncio.create_task(job(*numbered)) for numbered in enumerate(kinds)]
    await asyncio.sleep(0)
    for number in cancel:
        jobs[number].cancel()
    await asyncio.wait(jobs, timeout=10)
    return " ".join(order), most


async def test_kinds_take_turns_and_each_keeps_its_own_order():
    assert await served("eeeeebrr") == ("e0 e1 b5 r6 e2 r7 e3 e4", 2)


async def test_a_cancelled_job_costs_no_worker():
    assert await served("eeee", workers=1, cancel=[0, 2]) == ("e0 e1 e3", 1)
