import os

from flask import Flask

from shed import catalogue, db, loans


def create_app(database=None):
    app = Flask(__name__)
    app.config["DATABASE"] = database or os.environ.get("SHED_DATABASE", "shed.db")
    app.teardown_appcontext(db.close)
    app.register_blueprint(catalogue.blueprint)
    app.register_blueprint(loans.blueprint)
    with app.app_context():
        db.create_tables()
    return app
