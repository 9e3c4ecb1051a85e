import csv

from importer_v2.models import Reading


def read_ecowitt(file):
    return [Reading(time=row["time"], celsius=float(row["temp"])) for row in csv.DictReader(file)]


def read_davis(file):
    raise NotImplementedError


READERS = {"ecowitt": read_ecowitt, "davis": read_davis}
