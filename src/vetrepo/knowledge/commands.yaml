# What a command in a project's own instructions is for. The fields are explained in ecosystems/instructions/purposes.py.

# Each runs the command that follows it. Listed with those of its options that take a value.
wrappers:
  sudo: -u
  exec: ""
  time: ""
  env: ""
  nohup: ""
  xvfb-run: -s
  dumb-init: ""
  tini: ""
  cross-env: ""
  dotenv: -e -f -c
  dotenv run: ""
  dotenvx run: -f
  npx: -p --package
  bunx: ""
  pnpm exec: ""
  pnpm dlx: ""
  yarn dlx: ""
  bundle exec: ""
  poetry run: ""
  pipenv run: ""
  pdm run: ""
  rye run: ""
  uv run: --extra --group --with --python -p --env-file --project --package
  coverage run: --source --omit --include --rcfile --data-file
  python -m: ""
# Each runs a file of JavaScript or TypeScript, and counts as `node` in the patterns below.
like_node: [tsx, ts-node, babel-node, bun run, bun]
# These name a container before the command.
container_wrappers:
  docker compose exec: -e -u -w -f
  docker compose run: -e -u -w -f -p -v --entrypoint
  docker exec: -e -u -w

# The first purpose with a pattern that fits counts. A pattern fits a command that begins with its words; `*` stands for
# any text.
purposes:
  test: [
    pytest, py.test, unittest, nosetests, tox, nox, manage.py test, django* test, "*run*test*.py", "*django*test*.py",
    jest, vitest, mocha, ava, tap, node *--test, playwright test, cypress run, bun test, deno test, nx test, ng test,
    react-scripts test, go test, gotestsum, cargo test, cargo nextest, mvn* *test, mvn* *verify, gradle* *test,
    gradle* *check, phpunit, php artisan test, rspec, rails test, dotnet test]
  schema: [
    manage.py migrate, manage.py makemigrations, manage.py createcachetable, manage.py syncdb, django* migrate,
    alembic *upgrade, flask *db upgrade, flask *db init, flask *db migrate, "*.py db upgrade", "*.py db init",
    "*.py db migrate", flask *init?db, flask *initdb, flask *create?db, flask *create?tables, aerich upgrade,
    aerich init-db, yoyo apply, piccolo migrations forwards, "*init?db.py", "*initdb.py", "*create?db.py",
    "*create?tables.py", "*db?init.py", "*db?create.py", "*db?setup.py", "*setup?db.py", "*init?database.py",
    "*create?database.py", "*setup?database.py", "*.py init?db", "*.py initdb", "*.py create?db", prisma migrate deploy,
    prisma migrate dev, prisma db push, drizzle-kit push*, drizzle-kit migrate, knex *migrate:latest, knex *migrate:up,
    sequelize* db:migrate, "*typeorm* *migration:run", "*typeorm* *schema:sync", mikro-orm migration:up,
    node *migrate.*s, node *init?db.*s, node *initdb.*s, node *db?init.*s, node *setup?db.*s, node *db?setup.*s,
    node *init?database.*s, node *setup?database.*s, node *create?tables.*s, node-pg-migrate *up, db-migrate up, migrate *up, goose *up, dbmate *up, sql-migrate up, tern migrate, atlas *apply,
    sqlx migrate run, sqlx d* setup, diesel migration run, diesel setup, sea-orm-cli migrate, flyway *migrate,
    liquibase *update, mvn* *flyway:migrate, mvn* *liquibase:update, gradle* *flywayMigrate, php artisan migrate,
    rails db:migrate, rails db:setup, rails db:prepare, dotnet ef database update]
  seed: [
    manage.py loaddata, manage.py *seed*, manage.py *populate*, manage.py *demo*, manage.py *sample*, manage.py *dev*data, flask *seed*,
    flask *populate*, "*seed*.py", "*populate*.py", "*initial?data.py", prisma db seed, knex *seed:run,
    sequelize* db:seed*, node *seed*, go run *seed*, php artisan db:seed,
    rails db:seed]
  worker: [
    celery *worker, rq worker, rqworker, manage.py rqworker, manage.py qcluster, manage.py run_huey,
    manage.py process_tasks, manage.py db_worker, manage.py rundramatiq, huey_consumer*, dramatiq, arq, taskiq worker,
    node *worker*, sidekiq, php artisan queue:work]
  install: [
    pip install, uv pip install, uv sync, poetry install, pipenv install, pipenv sync, pdm install, pdm sync, pip-sync,
    setup.py install, setup.py develop, npm install, npm i, npm ci, yarn install, yarn --*, pnpm install, pnpm i,
    bun install, bun i, deno install, go mod download, go mod tidy, go get, cargo fetch, composer install,
    bundle install, dotnet restore]
  build: [
    manage.py collectstatic, manage.py compile*, manage.py compress, manage.py *build, pybabel compile,
    flask translate compile, prisma generate, tsc, next build, vite build, nuxt build, nest build, ng build, nx build,
    react-scripts build, webpack, rollup, go build, go generate, cargo build, mvn* *package, mvn* *install,
    mvn* *compile, gradle* *build, gradle* *assemble, gradle* *bootJar, dotnet build, dotnet publish]
  start: [
    manage.py runserver*, "*.py runserver", "*.py run", flask *run, uvicorn, gunicorn, daphne, hypercorn, granian,
    waitress-serve, uwsgi, fastapi run, fastapi dev, streamlit run, litestar *run, sanic, app.py, main.py, run.py,
    server.py, wsgi.py, application.py, "*/app.py", "*/main.py", "*/run.py", "*/server.py", next start, next dev, vite,
    nuxt dev, nest start, ng serve, nx serve, react-scripts start, nodemon, node *server*, node *index*, node *app*,
    node *main*, node *www, pm2* start, deno run, go run, air, cargo run, java *-jar, mvn* *spring-boot:run,
    mvn* *quarkus:dev, gradle* *bootRun, gradle* *run, gradle* *quarkusDev, php artisan serve, rails s*, dotnet run]
  settings: [cp *example*, cp *sample*, cp *template*, cp *.dist, mv *example*, mv *sample*, copy *example*]

# For a script, a target or a process whose commands say nothing.
names:
  schema: migrate migrations db?migrate db?push db?setup db?init migrat*?run migrate?up migrate?deploy init?db initdb
  seed: seed seeds db?seed seed?db seed?run data?import
  worker: worker
  test: test tests
  build: build
  start: web start serve server dev run runserver start?dev start?prod

# Programs that are given a file of SQL.
sql_clients: psql mysql mariadb sqlite3

examples:
  - [poetry run python manage.py migrate --noinput, schema]
  - [docker compose -f local.yml run --rm django python3 ./manage.py loaddata demo.json, seed]
  - [uv run --extra dev python -W error -m coverage run --source shop -m pytest -q, test]
  - [sudo -u postgres psql shop -f db/schema.sql, schema]
  - [mysql -u root shop < db/seed.sql, seed]
  - [npx prisma migrate deploy, schema]
  - [./mvnw -B clean package, build]
  - [celery -A shop worker -l info, worker]
  - [python -m uvicorn app.main:app --reload, start]
  - [python -m app.initial_data, seed]
  - [python manage.py test --exclude-tag=samples, test]
  - [yarn, install]
  - [bun run src/migrate.ts, schema]
  - [npx tsx scripts/seed-demo.ts, seed]
  - [bun run seed, other]
  - [uv run manage.py build, build]
  - [alembic downgrade base, other]
  - [python manage.py createsuperuser, other]
