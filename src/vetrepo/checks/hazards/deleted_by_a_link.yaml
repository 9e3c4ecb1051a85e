title: A link can delete data
severity: medium
rank: 35
applies_to: [application]
message: Merely opening `{subject}` deletes a record, with no confirmation and no check of where the request came from.
reason: A link in a mail or on another site, or a browser that loads links ahead, deletes it in the name of whoever is signed in.
fix: Delete only on a POST that carries the framework's token against forged requests.
names:
  cookie_sign_ins: django.contrib.auth* flasklogin expresssession cookiesession
  deletes: "*delete* *remove* *destroy*"
  slight: "*cart* *wishlist* *favo* *like* *notif* *bookmark*"
  of_a_post: method post validateonsubmit isvalid *token* htmx ishtmx
fires:
  - says: /tickets/{pk}/delete
    files:
      urls.py: |
        from django.contrib.auth.decorators import login_required
        from django.db import models
        from django.urls import path
        class Ticket(models.Model):
            title = models.TextField()
        @login_required
        def drop(request, pk):
            Ticket.objects.get(pk=pk).delete()
        urlpatterns = [path("tickets/<int:pk>/delete", drop)]
silent:
  - edit: {"    Ticket.objects": "    if request.method == 'POST':\n        Ticket.objects"}
  - edit: {"@login_required": "from django.views.decorators.http import require_POST\n@require_POST\n@login_required"}
