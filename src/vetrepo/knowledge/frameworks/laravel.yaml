name: Laravel
kind: server
packages: laravel/framework laravel/lumen-framework
markers: artisan
routing:
  languages: php
  files: {routes/api.php: /api, routes/*.php: "", app/Http/routes.php: ""}
  verbs: {GET: get view, POST: post, PUT: put, PATCH: patch, DELETE: delete, ANY: any match}
  groups: prefix group
  resources:
    resource: {index: GET, create: GET create, store: POST, show: "GET {id}", edit: "GET {id}/edit", update: "PUT {id}", destroy: "DELETE {id}"}
    apiResource: {index: GET, store: POST, show: "GET {id}", update: "PUT {id}", destroy: "DELETE {id}"}
  uses: middleware
  opens: withoutMiddleware
  examples:
    - files:
        artisan: ""
        routes/api.php: |
          <?php
          Route::post('post', [TagController::class, 'store']);
          Route::get('tags/{tag?}', 'TagController@index');
          Route::middleware(['auth:sanctum'])->prefix('v1')->group(function () {
            Route::apiResource('notes', NoteController::class)->only(['index', 'destroy']);
          });
          Route::group(['prefix' => 'old', 'middleware' => 'guest'], function () {
            Route::match(['get', 'post'], '/login', fn () => $cache->get('key'));
          });
        app/TagController.php: |
          <?php class TagController { function __construct() { $this->middleware('auth')->except('index'); } }
      gives:
        - POST /api/post guarded
        - GET /api/tags/{tag}
        - GET /api/v1/notes guarded
        - DELETE /api/v1/notes/{id} guarded
        - GET /api/old/login
        - POST /api/old/login
