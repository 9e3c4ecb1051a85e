severity: low
is_finding: false
in_a_plan: moves-data
message: In {within}, uploaded files are stored on the local disk.
reason: Other instances cannot see them, and the disk fills up.
fix: Keep them in object storage.
lacks:
  of: server
  needed_with: {calls: "flask.request.files*.save multer shutil.copyfileobj sharp*.toFile jimp*.writeAsync"}
  unless: {words: memorystorage multer-s3 gridfs boto3 aws-sdk cloudinary google.cloud google-cloud minio firebase azure supabase, packages: django}
fires:
  - files:
      app.py: |
        from flask import request
        from flask import Flask
        app = Flask(__name__)
        @app.post("/photos")
        def upload():
            request.files["photo"].save(new_path())
silent:
  - like: 0
    files: {requirements.txt: boto3}
