severity: low
is_finding: false
applies_to: [application, program]
message: In {within}, a loop polls {subject} on a short, fixed interval.
reason: It adds delay, and load even when nothing has changed.
fix: Use a queue, or push events.
names:
  sleeps: time.sleep asyncio.sleep
  listings: os.listdir os.scandir glob.glob *.iterdir *.glob fs.readdir fs.readdirSync
fires:
  - says: the database
    files:
      main.py: |
        import time
        def main():
            while True:
                db.execute("SELECT * FROM jobs")
                time.sleep(1)
        if __name__ == "__main__":
            main()
silent:
  - edit: {'db.execute("SELECT * FROM jobs")': tick()}
  - edit: {sleep(1): sleep(3600)}
