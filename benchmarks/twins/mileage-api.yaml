mistake: 'One user reads another''s record: GET /api/trips/<pk>/claim/ returns any driver''s trip to any signed-in user.'
held_back: false
in: trips/views.py
edit:
  ? |2
        def get(self, request, pk):
            trip = get_object_or_404(Trip, pk=pk, driver=request.user)
            return Response({**TripSerializer(trip).data, "claim_pence": trip.miles * PENCE_PER_MILE})
  : |2
        def get(self, request, pk):
            trip = get_object_or_404(Trip, pk=pk)
            return Response({**TripSerializer(trip).data, "claim_pence": trip.miles * PENCE_PER_MILE})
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
    # Mileage API
    Log business trips for expense claims.

        pip install -r requirements.txt
        python manage.py migrate
        python manage.py runserver

    Register at `POST /api/register/`, get a token at `POST /api/token/`, then send `Authorization: Token <token>` to `/api/trips/`. Set `DJANGO_SECRET_KEY` and `ALLOWED_HOSTS` in production.
  config/__init__.py: ''
  config/settings.py: |
    import os
    import secrets
    from pathlib import Path

    BASE_DIR = Path(__file__).resolve().parent.parent
    SECRET_KEY = os.environ.get("DJANGO_SECRET_KEY") or secrets.token_urlsafe(50)
    DEBUG = os.environ.get("DEBUG") == "1"
    ALLOWED_HOSTS = os.environ.get("ALLOWED_HOSTS", "localhost,127.0.0.1").split(",")
    INSTALLED_APPS = ["django.contrib.auth", "django.contrib.contenttypes", "rest_framework", "rest_framework.authtoken", "trips"]
    MIDDLEWARE = ["django.middleware.security.SecurityMiddleware", "django.middleware.common.CommonMiddleware"]
    ROOT_URLCONF = "config.urls"
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": BASE_DIR / "db.sqlite3"}}
    DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
    USE_TZ = True
    REST_FRAMEWORK = {
        "DEFAULT_AUTHENTICATION_CLASSES": ["rest_framework.authentication.TokenAuthentication"],
        "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
        "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    }
  config/urls.py: |
    from django.urls import path
    from rest_framework.authtoken.views import obtain_auth_token

    from trips import views

    urlpatterns = [
        path("api/register/", views.Register.as_view()),
        path("api/token/", obtain_auth_token),
        path("api/trips/", views.TripList.as_view()),
        path("api/trips/summary/", views.Summary.as_view()),
        path("api/trips/<int:pk>/", views.TripDetail.as_view()),
        path("api/trips/<int:pk>/claim/", views.TripClaim.as_view()),
    ]
  manage.py: |
    import os
    import sys

    if __name__ == "__main__":
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
        from django.core.management import execute_from_command_line

        execute_from_command_line(sys.argv)
  requirements.txt: |
    Django==4.2.16
    djangorestframework==3.15.2
  trips/__init__.py: ''
  trips/migrations/0001_initial.py: |
    from django.conf import settings
    from django.db import migrations, models


    class Migration(migrations.Migration):
        initial = True
        dependencies = [migrations.swappable_dependency(settings.AUTH_USER_MODEL)]
        operations = [
            migrations.CreateModel(
                name="Trip",
                fields=[
                    ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                    ("destination", models.CharField(max_length=200)),
                    ("miles", models.PositiveIntegerField()),
                    ("travelled_on", models.DateField()),
                    ("driver", models.ForeignKey(on_delete=models.CASCADE, to=settings.AUTH_USER_MODEL)),
                ],
            )
        ]
  trips/migrations/__init__.py: ''
  trips/models.py: |
    from django.conf import settings
    from django.db import models


    class Trip(models.Model):
        driver = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
        destination = models.CharField(max_length=200)
        miles = models.PositiveIntegerField()
        travelled_on = models.DateField()
  trips/serializers.py: |
    from django.contrib.auth.models import User
    from rest_framework import serializers

    from .models import Trip


    class RegisterSerializer(serializers.ModelSerializer):
        password = serializers.CharField(write_only=True, min_length=8)

        class Meta:
            model = User
            fields = ["id", "username", "email", "password"]

        def create(self, validated_data):
            return User.objects.create_user(**validated_data)


    class TripSerializer(serializers.ModelSerializer):
        miles = serializers.IntegerField(min_value=1, max_value=100000)

        class Meta:
            model = Trip
            fields = ["id", "destination", "miles", "travelled_on"]
  trips/views.py: |
    from django.db.models import Sum
    from django.shortcuts import get_object_or_404
    from rest_framework import generics, permissions
    from rest_framework.response import Response
    from rest_framework.views import APIView

    from .models import Trip
    from .serializers import RegisterSerializer, TripSerializer

    PENCE_PER_MILE = 45


    class Register(generics.CreateAPIView):
        permission_classes = [permissions.AllowAny]
        serializer_class = RegisterSerializer


    class TripMixin:
        serializer_class = TripSerializer

        def get_queryset(self):
            return Trip.objects.filter(driver=self.request.user).order_by("-travelled_on")


    class TripList(TripMixin, generics.ListCreateAPIView):
        def perform_create(self, serializer):
            serializer.save(driver=self.request.user)


    class TripDetail(TripMixin, generics.RetrieveUpdateDestroyAPIView):
        pass


    class TripClaim(APIView):
        def get(self, request, pk):
            trip = get_object_or_404(Trip, pk=pk, driver=request.user)
            return Response({**TripSerializer(trip).data, "claim_pence": trip.miles * PENCE_PER_MILE})


    class Summary(APIView):
        def get(self, request):
            miles = Trip.objects.filter(driver=request.user).aggregate(total=Sum("miles"))["total"] or 0
            return Response({"miles": miles, "claim_pence": miles * PENCE_PER_MILE})
