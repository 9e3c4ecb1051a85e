severity: low
message: In {within}, the file that holds its data is overwritten in place, which is not atomic.
reason: A crash in the middle of the write corrupts or loses all the data.
fix: Write a temporary file, and rename it over the old one.
is_finding: false
fires:
  - files:
      shelf.py: |
        import json
        def load():
            with open("books.json") as file:
                return json.load(file)
        def save(books):
            with open("books.json", "w") as file:
                json.dump(books, file)
silent:
  - edit:
      '"books.json", "w"': '"books.new", "w"'
