import argparse
from pathlib import Path

from keepsake import archive, config


def main():
    parser = argparse.ArgumentParser(prog="keepsake")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("backup").add_argument("folder", type=Path)
    commands.add_parser("list")
    commands.add_parser("prune")
    arguments = parser.parse_args()
    settings = config.load()

    if arguments.command == "backup":
        print("Saved", archive.create(arguments.folder, settings.destination))
    elif arguments.command == "list":
        for path in archive.existing(settings.destination):
            print(path.name)
    else:
        for path in archive.prune(settings.destination, settings.keep):
            print("Removed", path.name)
