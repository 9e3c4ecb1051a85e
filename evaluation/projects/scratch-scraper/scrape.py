import json
import urllib.request

from cleaning import clean_price


def get(url)
    return urllib.request.urlopen(url).read()


def parse(page):
    # TODO
    pass


flats = []
for n in range(1, 10):
    flats += parse(get("https://flats.example/?page=" + n))
json.dump(flats, open("C:/Users/me/Desktop/flats.json", "w"))
