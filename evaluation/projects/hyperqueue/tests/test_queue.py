from hyperqueue import Queue


def test_a_job_is_delivered():
    queue, seen = Queue("test"), []
    queue.put("job")
    queue.work(seen.append)
    assert seen == ["job"]
