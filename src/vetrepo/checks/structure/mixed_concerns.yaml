severity: low
is_finding: false
message: '`{subject}` mixes many responsibilities in one module: {detail}.'
reason: Every change passes through it, and no part can be tested alone.
fix: Split it by concern.
applies_to: [application, program]
names:
  SQL: sqlite3.connect psycopg2.connect pg.Pool pg.Client better-sqlite3
  email: smtplib.SMTP smtplib.SMTP_SSL nodemailer.createTransport
  outgoing requests: requests.get requests.post urllib.request.urlopen axios.get axios.post fetch
  files: open fs.readFileSync fs.writeFileSync
  passwords: bcrypt.hash bcrypt.hashpw hashlib.md5 hashlib.sha256
  the command line: argparse.ArgumentParser
fires:
  - says: email, outgoing requests, files
    files:
      main.py: |
        import utils
        if __name__ == "__main__":
            main()
      utils.py: |
        import requests, smtplib
        def tell(url):
            smtplib.SMTP().send(open("a").read() + requests.get(url).text)
silent:
  - edit: {smtplib.SMTP().send: print}
