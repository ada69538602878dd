from bot.workers.fair_share import FairShare, Job


def share_of(*jobs, workers=3):
    """Each is written as its person's letter and a number. A capital is a slow job."""
    share = FairShare(workers)
    add(share, *jobs)
    return share


def add(share, *jobs):
    share.add(Job(j, ord(j[0].lower()), j[0].isupper(), None, j, None) for j in jobs)


def started(share):
    return list(iter(share.take, None))


def order(share):
    served, running = [], started(share)
    while running:
        share.finish(done := running.pop(0))
        served.append(done.subject)
        running += started(share)
    return " ".join(served)


def test_people_take_turns_and_each_keeps_their_own_order():
    assert order(share_of("a1", "a2", "a3", "b1", "b2", "c1", workers=1)) == "a1 b1 c1 a2 b2 a3"


def test_crowds_of_slow_jobs_leave_a_worker_for_one_slow_job_and_another_for_a_quick_one():
    share = share_of(*(f"{person}{n}" for person in "ABCD" for n in range(50)))
    assert [job.subject for job in started(share)] == ["A0"]
    add(share, "E1", "F1", "g1")
    assert [job.subject for job in started(share)] == ["E1", "g1"]
    assert share.take() is None


def test_those_with_one_slow_job_each_do_not_starve_a_crowd():
    assert order(share_of("A1", "B1", "C1", "C2", "D1")) == "A1 B1 C1 D1 C2"


def test_a_job_that_is_discarded_or_running_is_not_started_again():
    share = share_of("a1", "a2")
    [running] = started(share)
    add(share, "a1")
    share.discard(ord("a"), "a2")
    share.finish(running)
    assert share.is_idle
