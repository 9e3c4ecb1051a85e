name: WordPress
kind: server
packages: wordpress roots/wordpress johnpbloch/wordpress
markers: wp-config*.php wp-content/*
routing:
  languages: php
  prefix: /wp-json
  verbs: {ANY: register_rest_route}
  path_pieces: 2
  examples:
    - files:
        wp-config.php: <?php
        notes.php: |
          <?php
          add_action('rest_api_init', function () {
            register_rest_route('notes/v1', '/(?P<id>\d+)', ['methods' => 'POST', 'callback' => 'add']);
          });
      gives: ["POST /wp-json/notes/v1/{id}"]
