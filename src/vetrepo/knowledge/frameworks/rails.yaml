name: Rails
kind: server
packages: rails
markers: config/routes.rb
routing:
  languages: ruby
  files: {config/routes.rb: "", config/routes/*.rb: ""}
  verbs: {GET: get, POST: post, PUT: put, PATCH: patch, DELETE: delete, ANY: match}
  groups: namespace scope authenticate authenticated
  resources:
    resources: {index: GET, new: GET new, create: POST, show: "GET {id}", edit: "GET {id}/edit", update: "PATCH {id}", destroy: "DELETE {id}"}
    resource: {new: GET new, create: POST, show: GET, edit: GET edit, update: PATCH, destroy: DELETE}
  within_resources: {collection: "", member: "{id}"}
  uses: before_action before_filter
  guards: authenticate authenticated
  opens: skip_before_action allow_unauthenticated_access
  examples:
    - files:
        config/routes.rb: |
          Rails.application.routes.draw do
            get "about" => "notes#index"
            namespace :api do
              resources :notes, only: %i[index destroy] do
                resource :star, only: :create
                get :recent, on: :collection
                member { post :pin }
              end
            end
          end
        app/controllers/notes_controller.rb: |
          class ApplicationController
            before_action :authenticate_user!
          end
          class NotesController < ApplicationController
            skip_before_action :authenticate_user!, only: [:index, :recent]
          end
      gives:
        - GET /about
        - GET /api/notes
        - DELETE /api/notes/{id} guarded
        - POST /api/notes/{note_id}/star
        - GET /api/notes/recent
        - POST /api/notes/{id}/pin guarded
