import time

import requests


def locate(address):
    time.sleep(1)
    place = requests.get("https://geocoder.example/search", params={"q": address}).json()[0]
    return float(place["lat"]), float(place["lon"])
