import os
import secrets

from fastapi import Header, HTTPException

sessions = {}


def sign_in(name, pin):
    if not secrets.compare_digest(pin, os.environ["TIMEKEEPER_PIN"]):
        raise HTTPException(401, "Wrong PIN")
    token = secrets.token_urlsafe()
    sessions[token] = name
    return token


def timekeeper(x_session: str = Header()):
    if x_session not in sessions:
        raise HTTPException(401, "Sign in first")
    return sessions[x_session]
