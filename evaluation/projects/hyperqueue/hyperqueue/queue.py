from hyperqueue.engine.leases import LeaseManager


class Queue:
    def __init__(self, name):
        self.name = name
        self.leases = LeaseManager(name)

    def put(self, job, priority=0):
        raise NotImplementedError

    def work(self, handler):
        raise NotImplementedError
