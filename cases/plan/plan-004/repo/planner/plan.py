import json
import math
import os

import psycopg2
from geocode import locate

DEPOT = (51.45, -2.59)
VAN_CAPACITY = 48


def in_order(stops):
    here, left, route = DEPOT, list(stops), []
    while left:
        nearest = min(left, key=lambda stop: math.dist(here, stop["at"]))
        left.remove(nearest)
        route.append(nearest)
        here = nearest["at"]
    return route


def assign(stop, van):
    connection = psycopg2.connect(os.environ["DATABASE_URL"])
    with connection, connection.cursor() as cursor:
        cursor.execute("UPDATE orders SET van = %s WHERE id = %s", (van, stop["id"]))
    connection.close()


def main():
    with open("/tmp/stops.json") as file:
        stops = [{**stop, "at": locate(stop["address"])} for stop in json.load(file)]
    route = in_order(stops)
    for number, stop in enumerate(route):
        assign(stop, number // VAN_CAPACITY)
    with open("/tmp/routes.json", "w") as file:
        json.dump([route[at : at + VAN_CAPACITY] for at in range(0, len(route), VAN_CAPACITY)], file)


if __name__ == "__main__":
    main()
