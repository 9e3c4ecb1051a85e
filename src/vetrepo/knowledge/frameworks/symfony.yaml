name: Symfony
kind: server
packages: symfony/framework-bundle symfony/symfony
markers: symfony.lock config/bundles.php
routing:
  languages: php
  groups: Route
  guards: IsGranted Security
  examples:
    - files:
        symfony.lock: "{}"
        src/Notes.php: |
          <?php
          #[Route('/notes')]
          class Notes {
            #[Route('/', name: 'list', methods: ['GET'])] public function list() {}
            #[Route(path: '/{id<\d+>}'), IsGranted('edit')] public function edit() {}
          }
      gives: [GET /notes, "ANY /notes/{id} guarded"]
