import sqlite3

DB = sqlite3.connect("school.db")
STUDENTS = {}
FAMILY = None
CREDIT = 0
