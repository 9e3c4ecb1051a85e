from flask import Flask

from margins import diary, market, social, tracking


def create_app(database="margins.db"):
    app = Flask(__name__)
    app.config["DATABASE"] = database
    for part in (diary, social, market):
        app.register_blueprint(part.blueprint)
    app.before_request(tracking.page_view)
    return app
