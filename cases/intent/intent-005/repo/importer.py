import csv
import sqlite3
import sys
from contextlib import closing


def main():
    with open(sys.argv[1], newline="") as file:
        rows = [(row["time"], float(row["temp"])) for row in csv.DictReader(file) if row["temp"] != "-999"]
    with closing(sqlite3.connect("weather.db")) as db, db:
        db.execute("CREATE TABLE IF NOT EXISTS readings (time TEXT PRIMARY KEY, celsius REAL)")
        db.executemany("INSERT OR REPLACE INTO readings VALUES (?, ?)", rows)
    print(f"Imported {len(rows)} readings")
