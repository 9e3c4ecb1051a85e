name: Django REST framework
kind: server
language: python
packages: rest_framework djangorestframework
through: urls as_view
rules:
  - {does: router, calls: rest_framework.routers.DefaultRouter rest_framework.routers.SimpleRouter}
  - {does: route, methods: register, path: 0 prefix, handler: 1 viewset}
  - &action
    does: route
    in_view: true
    calls: rest_framework.decorators.action
    when: {detail: false}
    path: url_path
    method: methods
    default_method: GET
    middleware: permission_classes
  - {<<: *action, when: {detail: true}, prefix: "{pk}"}
  - does: everywhere
    key: DEFAULT_PERMISSION_CLASSES
    middleware: DEFAULT_PERMISSION_CLASSES
    reaches: rest_framework.*
    is_default: true
    replaced_by: permission_classes
views:
  - extends: rest_framework.viewsets.*
    actions:
      list: GET /
      create: POST /
      retrieve: GET {pk}/
      update: PUT {pk}/
      partial_update: PATCH {pk}/
      destroy: DELETE {pk}/
    inherited:
      "*.ModelViewSet": list create retrieve update partial_update destroy
      "*.ReadOnlyModelViewSet": list retrieve
      "*.ListModelMixin": list
      "*.CreateModelMixin": create
      "*.RetrieveModelMixin": retrieve
      "*.UpdateModelMixin": update partial_update
      "*.DestroyModelMixin": destroy
    writes: {create: create, update: update, partial_update: update, destroy: delete}
    middleware: authentication_classes permission_classes
    allowed: http_method_names
  - extends: rest_framework.views.APIView rest_framework.generics.*
    actions: {get: GET, post: POST, put: PUT, patch: PATCH, delete: DELETE}
    inherited:
      "*.List*APIView": get
      "*.Retrieve*APIView": get
      "*Create*APIView": post
      "*Update*APIView": put patch
      "*Destroy*APIView": delete
    writes: {post: create, put: update, patch: update, delete: delete}
    middleware: authentication_classes permission_classes
    allowed: http_method_names
method_decorators: {rest_framework.decorators.api_view: 0}
parameters: request
roles: {rest_framework.*().request: request, rest_framework.request.Request(): request}
inputs: {query: request.query_params, body: request.data}
guards: rest_framework.permissions.IsAuthenticated rest_framework.permissions.IsAdminUser rest_framework.permissions.Django*Permissions
write_guards: rest_framework.permissions.*ReadOnly
holders: rest_framework.decorators.permission_classes
harmless: >-
  rest_framework*.authentication.* knox.auth.*
  rest_framework.mixins.* rest_framework.decorators.* rest_framework.permissions.AllowAny drf_yasg.* drf_spectacular.*
examples:
  - files:
      settings.py: |
        ROOT_URLCONF = "urls"
        REST_FRAMEWORK = {"DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticatedOrReadOnly"]}
      urls.py: |
        from django.urls import include, path
        from rest_framework import decorators, generics, mixins, permissions, routers, viewsets
        class Notes(mixins.ListModelMixin, mixins.DestroyModelMixin, viewsets.GenericViewSet):
            @decorators.action(detail=True, methods=["post"])
            def pin(self, request, pk): return request.data["why"]
        class Join(generics.CreateAPIView): permission_classes = [permissions.AllowAny]
        @decorators.api_view(["GET"])
        @decorators.permission_classes([permissions.IsAdminUser])
        def figures(request): ...
        router = routers.DefaultRouter()
        router.register("notes", Notes)
        urlpatterns = [path("api/", include(router.urls)), path("join", Join.as_view()), path("figures", figures)]
    gives:
      routes:
        - GET /api/notes open
        - DELETE /api/notes/{pk} guarded
        - POST /api/notes/{pk}/pin guarded
        - POST /join open
        - GET /figures guarded
      inputs: [path pk, body why]
