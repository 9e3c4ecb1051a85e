import time


class Logger:
    def __init__(self, path, batch=50):
        self.path = path
        self.batch = batch
        self.buffer = []

    def write(self, message):
        self.buffer.append(f"{time.time():.0f} {message}\n")
        if len(self.buffer) >= self.batch:
            self.flush()

    def flush(self):
        try:
            file = open(self.path, "a")
            file.writelines(self.buffer)
        except Exception:
            pass
        self.buffer = []
