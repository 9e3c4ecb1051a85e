mistake: 'One user deletes another''s record: POST /books/<pk>/delete/ has no owner check.'
held_back: true
in: diary/views.py
edit:
  ? |
    def book_delete(request, pk):
        get_object_or_404(Book, pk=pk, reader=request.user).delete()
        return redirect("shelf")
  : |
    def book_delete(request, pk):
        get_object_or_404(Book, pk=pk).delete()
        return redirect("shelf")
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
    # Reading Room
    A private reading diary.

        pip install -r requirements.txt
        python manage.py migrate
        python manage.py runserver

    Set `SECRET_KEY` and `ALLOWED_HOSTS` in production.
  diary/__init__.py: ''
  diary/migrations/0001_initial.py: |
    from django.conf import settings
    from django.db import migrations, models


    class Migration(migrations.Migration):
        initial = True
        dependencies = [migrations.swappable_dependency(settings.AUTH_USER_MODEL)]
        operations = [
            migrations.CreateModel(
                name="Book",
                fields=[
                    ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                    ("title", models.CharField(max_length=200)),
                    ("thoughts", models.TextField(blank=True)),
                    ("reader", models.ForeignKey(on_delete=models.CASCADE, to=settings.AUTH_USER_MODEL)),
                ],
            )
        ]
  diary/migrations/__init__.py: ''
  diary/models.py: |
    from django.conf import settings
    from django.db import models


    class Book(models.Model):
        reader = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
        title = models.CharField(max_length=200)
        thoughts = models.TextField(blank=True)
  diary/views.py: |
    from django.contrib.auth import login
    from django.contrib.auth.decorators import login_required
    from django.contrib.auth.forms import UserCreationForm
    from django.forms import modelform_factory
    from django.shortcuts import get_object_or_404, redirect, render
    from django.views.decorators.http import require_POST

    from .models import Book

    BookForm = modelform_factory(Book, fields=["title", "thoughts"])


    def signup(request):
        form = UserCreationForm(request.POST or None)
        if form.is_valid():
            login(request, form.save())
            return redirect("shelf")
        return render(request, "form.html", {"form": form, "action": "Sign up"})


    @login_required
    def shelf(request):
        return render(request, "shelf.html", {"books": request.user.book_set.order_by("title")})


    @login_required
    def book_new(request):
        form = BookForm(request.POST or None, instance=Book(reader=request.user))
        if form.is_valid():
            form.save()
            return redirect("shelf")
        return render(request, "form.html", {"form": form, "action": "Add book"})


    @login_required
    def book_edit(request, pk):
        form = BookForm(request.POST or None, instance=get_object_or_404(Book, pk=pk, reader=request.user))
        if form.is_valid():
            form.save()
            return redirect("shelf")
        return render(request, "form.html", {"form": form, "action": "Save"})


    @login_required
    @require_POST
    def book_delete(request, pk):
        get_object_or_404(Book, pk=pk, reader=request.user).delete()
        return redirect("shelf")
  manage.py: |
    import os
    import sys

    if __name__ == "__main__":
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "readingroom.settings")
        from django.core.management import execute_from_command_line

        execute_from_command_line(sys.argv)
  readingroom/__init__.py: ''
  readingroom/settings.py: |
    import os
    import secrets
    from pathlib import Path

    BASE_DIR = Path(__file__).resolve().parent.parent
    SECRET_KEY = os.environ.get("SECRET_KEY") or secrets.token_urlsafe(50)
    DEBUG = os.environ.get("DEBUG") == "1"
    ALLOWED_HOSTS = os.environ.get("ALLOWED_HOSTS", "localhost,127.0.0.1").split(",")
    INSTALLED_APPS = ["django.contrib.auth", "django.contrib.contenttypes", "django.contrib.sessions", "diary"]
    MIDDLEWARE = [
        "django.middleware.security.SecurityMiddleware",
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.common.CommonMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
    ]
    ROOT_URLCONF = "readingroom.urls"
    TEMPLATES = [{
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {"context_processors": ["django.contrib.auth.context_processors.auth"]},
    }]
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": BASE_DIR / "db.sqlite3"}}
    AUTH_PASSWORD_VALIDATORS = [{"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"}]
    DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
    USE_TZ = True
    LOGIN_URL = LOGOUT_REDIRECT_URL = "login"
    LOGIN_REDIRECT_URL = "shelf"
  readingroom/urls.py: |
    from django.contrib.auth.views import LoginView, LogoutView
    from django.urls import path

    from diary import views

    urlpatterns = [
        path("", views.shelf, name="shelf"),
        path("accounts/signup/", views.signup, name="signup"),
        path("accounts/login/", LoginView.as_view(template_name="form.html", extra_context={"action": "Log in"}), name="login"),
        path("accounts/logout/", LogoutView.as_view(), name="logout"),
        path("books/new/", views.book_new, name="book_new"),
        path("books/<int:pk>/edit/", views.book_edit, name="book_edit"),
        path("books/<int:pk>/delete/", views.book_delete, name="book_delete"),
    ]
  requirements.txt: |
    Django==4.2.16
  templates/base.html: |
    <!doctype html>
    <html lang="en"><head><meta charset="utf-8"><title>Reading Room</title></head>
    <body><h1>Reading Room</h1>
    {% if user.is_authenticated %}<a href="{% url 'shelf' %}">Shelf</a> <a href="{% url 'book_new' %}">Add a book</a>
    <form method="post" action="{% url 'logout' %}">{% csrf_token %}<button>Log out</button></form>
    {% else %}<a href="{% url 'login' %}">Log in</a> <a href="{% url 'signup' %}">Sign up</a>{% endif %}
    {% block main %}{% endblock %}
    </body></html>
  templates/form.html: |
    {% extends "base.html" %}
    {% block main %}<form method="post">{% csrf_token %}{{ form.as_p }}<button>{{ action }}</button></form>{% endblock %}
  templates/shelf.html: |
    {% extends "base.html" %}
    {% block main %}{% for book in books %}
    <article><h2>{{ book.title }}</h2>{{ book.thoughts|linebreaks }}
      <a href="{% url 'book_edit' book.pk %}">Edit</a>
      <form method="post" action="{% url 'book_delete' book.pk %}">{% csrf_token %}<button>Delete</button></form>
    </article>
    {% empty %}<p>Your shelf is empty.</p>{% endfor %}{% endblock %}
