import io
import os
import smtplib
from datetime import timedelta
from email.message import EmailMessage

from reportlab.pdfgen.canvas import Canvas


def render(name, seconds):
    buffer = io.BytesIO()
    page = Canvas(buffer)
    page.setFont("Helvetica-Bold", 28)
    page.drawCentredString(300, 500, name)
    page.drawCentredString(300, 450, str(timedelta(seconds=seconds)))
    page.save()
    return buffer.getvalue()


def send(runner, seconds):
    message = EmailMessage()
    message["From"] = "results@harriers.example"
    message["To"] = runner["email"]
    message["Subject"] = "You finished!"
    message.add_attachment(render(runner["name"], seconds), maintype="application", subtype="pdf")
    with smtplib.SMTP(os.environ["SMTP_HOST"]) as server:
        server.send_message(message)
