import argparse

from importer_v2.readers import READERS


def save(readings):
    pass


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--station", choices=READERS, default="ecowitt")
    parser.add_argument("file", type=argparse.FileType())
    arguments = parser.parse_args()
    save(READERS[arguments.station](arguments.file))
