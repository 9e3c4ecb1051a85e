mistake: 'Page crashes while rendering: GET /plants/<id> gives 500 for every newly added plant, because the template calls
  strftime on last_watered, which is None.'
held_back: false
in: templates/plant.html
edit:
  ? |
    <p>Room: {{ plant.room }}</p>
    <p>Last watered: {{ plant.last_watered.strftime('%d %b %Y') if plant.last_watered else 'never' }}</p>
    <form method="post" action="{{ url_for('water_plant', plant_id=plant.id) }}"><input type="hidden" name="csrf_token" value="{{ csrf_token() }}"><button>Water now</button></form>
  : |
    <p>Room: {{ plant.room }}</p>
    <p>Last watered: {{ plant.last_watered.strftime('%d %b %Y') }}</p>
    <form method="post" action="{{ url_for('water_plant', plant_id=plant.id) }}"><input type="hidden" name="csrf_token" value="{{ csrf_token() }}"><button>Water now</button></form>
files:
  .gitignore: |
    node_modules/
    __pycache__/
    .venv/
    instance/
    dist/
    .next/
    .env
    *.db
    *.sqlite
    *.sqlite3
  README.md: |
    # Plantlog
    Keep track of your houseplants and when you last watered them.

        pip install -r requirements.txt
        flask --app app run

    Set `SECRET_KEY` to keep sessions across restarts. Data is stored in SQLite.
  app.py: |
    import os
    import secrets
    from datetime import date

    from flask import Flask, flash, redirect, render_template, request, url_for
    from flask_login import LoginManager, UserMixin, current_user, login_required, login_user, logout_user
    from flask_sqlalchemy import SQLAlchemy
    from flask_wtf import CSRFProtect
    from werkzeug.security import check_password_hash, generate_password_hash

    app = Flask(__name__)
    app.config["SECRET_KEY"] = os.environ.get("SECRET_KEY") or secrets.token_hex(32)
    app.config["SQLALCHEMY_DATABASE_URI"] = "sqlite:///plantlog.db"
    db = SQLAlchemy(app)
    CSRFProtect(app)
    logins = LoginManager(app)
    logins.login_view = "login"


    class User(UserMixin, db.Model):
        id = db.Column(db.Integer, primary_key=True)
        email = db.Column(db.String(200), unique=True, nullable=False)
        password_hash = db.Column(db.String(255), nullable=False)


    class Plant(db.Model):
        id = db.Column(db.Integer, primary_key=True)
        user_id = db.Column(db.ForeignKey("user.id"), nullable=False)
        name = db.Column(db.String(100), nullable=False)
        room = db.Column(db.String(100), default="")
        last_watered = db.Column(db.Date)


    with app.app_context():
        db.create_all()


    @logins.user_loader
    def load_user(user_id):
        return db.session.get(User, int(user_id))


    def own_plant(plant_id):
        return Plant.query.filter_by(id=plant_id, user_id=current_user.id).first_or_404()


    @app.route("/register", methods=["GET", "POST"])
    def register():
        if request.method == "POST":
            email, password = request.form["email"].strip().lower(), request.form["password"]
            if "@" not in email or len(password) < 8:
                flash("Enter an email and a password of at least 8 characters.")
            elif User.query.filter_by(email=email).first():
                flash("That email is already registered.")
            else:
                user = User(email=email, password_hash=generate_password_hash(password))
                db.session.add(user)
                db.session.commit()
                login_user(user)
                return redirect(url_for("index"))
        return render_template("account.html", heading="Register")


    @app.route("/login", methods=["GET", "POST"])
    def login():
        if request.method == "POST":
            user = User.query.filter_by(email=request.form["email"].strip().lower()).first()
            if user and check_password_hash(user.password_hash, request.form["password"]):
                login_user(user)
                return redirect(url_for("index"))
            flash("Wrong email or password.")
        return render_template("account.html", heading="Log in")


    @app.post("/logout")
    def logout():
        logout_user()
        return redirect(url_for("login"))


    @app.get("/")
    @login_required
    def index():
        return render_template("index.html", plants=Plant.query.filter_by(user_id=current_user.id).all())


    @app.post("/plants")
    @login_required
    def add_plant():
        name = request.form["name"].strip()
        if name:
            db.session.add(Plant(user_id=current_user.id, name=name, room=request.form.get("room", "")))
            db.session.commit()
        else:
            flash("A plant needs a name.")
        return redirect(url_for("index"))


    @app.get("/plants/<int:plant_id>")
    @login_required
    def show_plant(plant_id):
        return render_template("plant.html", plant=own_plant(plant_id))


    @app.post("/plants/<int:plant_id>/water")
    @login_required
    def water_plant(plant_id):
        own_plant(plant_id).last_watered = date.today()
        db.session.commit()
        return redirect(url_for("show_plant", plant_id=plant_id))


    @app.post("/plants/<int:plant_id>/delete")
    @login_required
    def delete_plant(plant_id):
        db.session.delete(own_plant(plant_id))
        db.session.commit()
        return redirect(url_for("index"))
  requirements.txt: |
    Flask==3.0.3
    Flask-SQLAlchemy==3.1.1
    SQLAlchemy==2.0.36
    Flask-Login==0.6.3
    Flask-WTF==1.2.2
  templates/account.html: |
    {% extends "base.html" %}{% block content %}
    <h1>{{ heading }}</h1>
    <form method="post"><input type="hidden" name="csrf_token" value="{{ csrf_token() }}">
      <label>Email <input type="email" name="email" required></label>
      <label>Password <input type="password" name="password" required></label>
      <button>{{ heading }}</button>
    </form>
    {% endblock %}
  templates/base.html: |
    <!doctype html>
    <html lang="en"><head><meta charset="utf-8"><title>Plantlog</title></head>
    <body>
    <nav>{% if current_user.is_authenticated %}<a href="/">My plants</a>
      <form method="post" action="/logout"><input type="hidden" name="csrf_token" value="{{ csrf_token() }}"><button>Log out</button></form>
    {% else %}<a href="/login">Log in</a> <a href="/register">Register</a>{% endif %}</nav>
    {% for message in get_flashed_messages() %}<p>{{ message }}</p>{% endfor %}
    {% block content %}{% endblock %}
    </body></html>
  templates/index.html: |
    {% extends "base.html" %}{% block content %}
    <h1>My plants</h1>
    <ul>{% for plant in plants %}<li><a href="{{ url_for('show_plant', plant_id=plant.id) }}">{{ plant.name }}</a> {{ plant.room }}</li>{% endfor %}</ul>
    <form method="post" action="/plants"><input type="hidden" name="csrf_token" value="{{ csrf_token() }}">
      <label>Name <input name="name" required></label>
      <label>Room <input name="room"></label>
      <button>Add plant</button>
    </form>
    {% endblock %}
  templates/plant.html: |
    {% extends "base.html" %}{% block content %}
    <h1>{{ plant.name }}</h1>
    <p>Room: {{ plant.room }}</p>
    <p>Last watered: {{ plant.last_watered.strftime('%d %b %Y') if plant.last_watered else 'never' }}</p>
    <form method="post" action="{{ url_for('water_plant', plant_id=plant.id) }}"><input type="hidden" name="csrf_token" value="{{ csrf_token() }}"><button>Water now</button></form>
    <form method="post" action="{{ url_for('delete_plant', plant_id=plant.id) }}"><input type="hidden" name="csrf_token" value="{{ csrf_token() }}"><button>Delete</button></form>
    {% endblock %}
