import os
import smtplib
from datetime import date, timedelta
from email.message import EmailMessage

from shed.db import connection

SENDER = "shed@alderstreet.example"


def loans_due_tomorrow():
    tomorrow = (date.today() + timedelta(days=1)).isoformat()
    return connection().execute(
        "SELECT member_email, name FROM loans JOIN tools ON tools.id = tool_id "
        "WHERE due_on = ? AND returned_on IS NULL",
        (tomorrow,),
    ).fetchall()


def send_reminders():
    with smtplib.SMTP_SSL(os.environ["SMTP_HOST"]) as server:
        server.login(SENDER, os.environ["SMTP_PASSWORD"])
        for loan in loans_due_tomorrow():
            message = EmailMessage()
            message["From"] = SENDER
            message["To"] = loan["member_email"]
            message["Subject"] = f"The {loan['name']} is due back tomorrow"
            message.set_content("The shed is open from five to seven.")
            server.send_message(message)
