from hyperqueue.engine.durable import DurableLog
from hyperqueue.queue import Queue

__all__ = ["DurableLog", "Queue"]
