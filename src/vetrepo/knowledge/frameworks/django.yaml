name: Django
kind: server
language: python
packages: django
through: as_view urls
rules:
  - {does: app, variable: ROOT_URLCONF, children: .}
  - {does: router, variable: urlpatterns, children: .}
  - does: route
    calls: django.urls.path django.urls.re_path django.conf.urls.url django.urls.conf.path
    path: 0 route
    handler: 1 view
    children: 1 view
  - {does: router, calls: django.urls.include django.conf.urls.include django.urls.conf.include, children: 0}
  - {does: router, calls: django.conf.urls.i18n.i18n_patterns rest_framework.urlpatterns.format_suffix_patterns, children: "*"}
  - {does: router, calls: django.conf.urls.static.static}
  - {does: everywhere, variable: MIDDLEWARE, middleware: .}
  - {does: everywhere, variable: MIDDLEWARE_CLASSES, middleware: .}
views:
  - extends: django.views.*View
    actions: {get: GET, post: POST, put: PUT, patch: PATCH, delete: DELETE}
    inherited:
      django.*TemplateView: get
      django.*RedirectView: get
      django.*ListView: get
      django.*DetailView: get
      django.*Archive*View: get
      django.*FormView: get post
      django.*CreateView: get post
      django.*UpdateView: get post put
      django.*DeleteView: get post delete
    writes: {django.*CreateView: create, django.*UpdateView: update, django.*DeleteView: delete}
    allowed: http_method_names
method_decorators:
  django.views.decorators.http.require_POST: POST
  django.views.decorators.http.require_GET: GET
  django.views.decorators.http.require_safe: GET
  django.views.decorators.http.require_http_methods: 0
parameters: request
roles:
  django.http.HttpRequest(): request
  django.*View().request: request
inputs:
  query: request.GET
  body: request.POST request.body
  header: request.headers request.META
  cookie: request.COOKIES
  file: request.FILES
sinks:
  redirect: django.shortcuts.redirect django.http.HttpResponseRedirect
  html: django.utils.safestring.mark_safe django.utils.html.mark_safe django.http.HttpResponse
  template: django.template.Template
guards: >-
  django.contrib.auth.decorators.login_required* django.contrib.auth.decorators.permission_required* django.contrib.auth.decorators.user_passes_test*
  django.contrib.admin.views.decorators.* django.contrib.auth.mixins.*RequiredMixin django.contrib.auth.mixins.UserPassesTestMixin
  django.contrib.auth.middleware.LoginRequiredMiddleware braces.views.*RequiredMixin *.admin_view
holders: django.utils.decorators.method_decorator
harmless: >-
  django.views.* django.db.transaction.* django.middleware.* django.contrib.*.middleware.* django.contrib.messages.* corsheaders.*
  django.contrib.auth.decorators.login_not_required django.utils.decorators.* whitenoise.* allauth.account.middleware.* django_ratelimit.*
  social_django.middleware.* debug_toolbar.*
examples:
  - files:
      site/settings.py: ROOT_URLCONF = "site.urls"
      site/urls.py: |
        from django.urls import include, path
        urlpatterns = [path("notes/", include("notes.urls"))]
      notes/urls.py: |
        from django.urls import path, re_path
        from . import views
        urlpatterns = [path("<slug:name>/", views.read), path("<int:pk>/edit/", views.Edit.as_view())]
        urlpatterns += [re_path(r"^drop/(?P<pk>\d+)/$", views.drop)]
      notes/views.py: |
        from django.contrib.auth.decorators import login_required
        from django.contrib.auth.mixins import LoginRequiredMixin
        from django.views.decorators.http import require_POST
        from django.views.generic import UpdateView
        def read(request, name): return request.GET["page"]
        class Edit(LoginRequiredMixin, UpdateView): fields = ["title"]
        @login_required
        @require_POST
        def drop(request, pk): ...
    gives:
      routes:
        - ANY /notes/{name} open
        - GET /notes/{pk}/edit guarded
        - POST /notes/{pk}/edit guarded
        - PUT /notes/{pk}/edit guarded
        - POST /notes/drop/{pk} guarded
      inputs: [path name, query page, path pk]
