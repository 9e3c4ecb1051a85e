original_intent: >-
  Load a weather station's CSV files into SQLite. A rewrite set out to support several kinds of station through
  plug-in readers and SQLAlchemy.
known_gaps:
  - The rewrite in importer_v2 was abandoned, and the command still runs importer.py
  - The rewrite's save and read_davis are stubs
  - Two database layers coexist, sqlite3 and SQLAlchemy
  - The README documents a --station option that only the unfinished version has
  - The later fix for missing readings went only into the old importer.py
  - Neither version has tests
key_files:
  - importer.py
  - importer_v2/pipeline.py
  - pyproject.toml
