severity: low
is_finding: false
applies_to: [application, program]
message: In {within}, a whole file is read into memory at once.
reason: Memory grows with the file, and a large one exhausts it.
fix: Stream it, a line or a chunk at a time.
match:
  - calls: open().readlines fastapi.UploadFile().read multer.memoryStorage
  - calls: list
    where: [{argument: "0", matches: csv.reader() csv.DictReader()}]
fires:
  - files:
      main.py: |
        import csv
        def main(file):
            return list(csv.reader(file))
        if __name__ == "__main__":
            main(open("sales.csv"))
silent:
  - edit: {list(: next(}
