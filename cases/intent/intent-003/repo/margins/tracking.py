import requests
from flask import current_app, request


def page_view():
    if not current_app.testing:
        event = {"url": request.url, "reader": request.cookies.get("reader")}
        requests.post("https://events.growthmeter.example/v1", json=event, timeout=2)
