import httpx

from coldroom import settings


def is_safe(celsius):
    return 2 <= celsius <= 8


def send_alarm(fridge, celsius):
    message = {"to": settings.ON_DUTY, "text": f"{fridge} is at {celsius} C"}
    try:
        httpx.post(settings.SMS_URL, json=message, auth=(settings.SMS_USER, settings.SMS_PASSWORD), timeout=10)
    except Exception:
        pass
