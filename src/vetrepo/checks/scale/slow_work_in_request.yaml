severity: low
is_finding: false
applies_to: [application]
message: "`{subject}` {detail} inside the request, and waits for it."
fires_when: A request waits for mail, another service, a new process, a sleep or heavy processing.
reason: Each request waits for it, and a few slow ones tie up every worker.
fix: Move it to a background job queue, or a long-lived worker.
names:
  sleeps: time.sleep asyncio.sleep
  sends email: smtplib.SMTP smtplib.SMTP_SSL django.core.mail.send_mail flask_mail.Mail().send *.sendMail
  spawns a new process: >-
    subprocess.run subprocess.call subprocess.check_output subprocess.check_call os.system child_process.exec
    child_process.execSync child_process.execFile child_process.execFileSync child_process.spawn child_process.spawnSync
  does heavy processing: >-
    PIL.Image.open sharp jimp.read jimp.Jimp.read cv2.imread pdfkit pdfkit.from_string weasyprint.HTML
    reportlab.*.Canvas reportlab.*.SimpleDocTemplate puppeteer.launch pandas.read_csv pandas.read_excel joblib.load
    torch.load spacy.load matplotlib.pyplot.savefig
  calls another service over HTTP: >-
    requests.get requests.post requests.put requests.head httpx.get httpx.post urllib.request.urlopen fetch node-fetch axios
    axios.get axios.post got
fires:
  - says: "`POST /orders` sends email"
    files:
      app.py: |
        import smtplib
        from threading import Thread
        from flask import Flask
        app = Flask(__name__)
        def mail():
            smtplib.SMTP(HOST)
        @app.post("/orders")
        def order():
            mail()
silent:
  - edit: {"    mail()": "    Thread(target=mail).start()"}
  - edit: {"    mail()": "    pool.submit(lambda: mail())"}
