# Harmless values for the variables that a project reads and nothing sets. The first pattern that matches the whole
# name counts. `<db>` stands for `database_prefix`. A value may name the database in use, as `{url}`, `{port}`,
# `{engine}` or `{dialect}`, or any of ours, as `{redis.url}`. `{pem}` is a new private key, and `{digest}` differs
# with the name.
database_prefix: (?:\w*_)?(?:DB|DATABASE|POSTGRES\w*|PG|MYSQL|SQL)_?
stand_ins:
  # Hosted services' clients check the shape of these as they load. No name under `.invalid` leads anywhere.
  .*SUPABASE(?!_DB|_DATABASE|_POSTGRES)\w*_URL: https://stand-in.supabase.invalid
  .*CLERK\w*_PUBLISHABLE_KEY: pk_test_Y2xlcmsuc3RhbmQtaW4uaW52YWxpZCQ  # clerk.stand-in.invalid$
  .*CLERK\w*_URL: /
  .*STRIPE\w*_(?:PUBLISHABLE|PUBLIC)_KEY: pk_test_standin
  .*(?:STRIPE|CLERK)(?:_SECRET|_API)?_KEY: sk_test_standin
  .*AUTH0\w*_DOMAIN: stand-in.invalid
  .*(?:AUTH0|KINDE|OIDC|KEYCLOAK)\w*_ISSUER\w*: https://stand-in.invalid
  .*TWILIO\w*_SID: ACstandin
  .*SENDGRID\w*_KEY: SG.stand-in
  .*MAPBOX\w*_TOKEN: pk.stand-in
  (?:.*FIREBASE|FB|.*GOOGLE|GCP|GCS)\w*_PRIVATE_?KEY: "{pem}"
  .*FIREBASE\w*_(?:DOMAIN|BUCKET): stand-in.firebase.invalid
  .*(?:FIREBASE|UPSTASH|KV_REST|CONVEX|APPWRITE)\w*_(?:URL|ENDPOINT): https://stand-in.invalid
  .*(?:VAPID|WEB_PUSH)\w*_PUBLIC(?:_KEY)?: BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA  # 65 bytes
  .*(?:VAPID|WEB_PUSH)\w*_PRIVATE(?:_KEY)?: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA  # 32 bytes
  .*VAPID_SUBJECT: mailto:nobody@example.org
  CLOUDINARY_URL: cloudinary://stand-in:stand-in@stand-in
  .*AWS\w*_REGION: us-east-1
  .*MONGO.*(?:UR[IL]|CONN\w*|DB)|MONGO|ATLAS_URI: "{mongodb.url}"
  .*(?:RABBIT|AMQP).*UR[IL]: amqp://127.0.0.1:5672
  .*(?:ELASTIC|OPENSEARCH).*UR[IL]: http://127.0.0.1:9200
  .*(?:REDIS|BROKER|CACHE).*UR[IL]|CELERY_RESULT_BACKEND: "{redis.url}"
  <db>\w*(?:UR[IL]|CONN\w*|STRING)|CONNECTION_(?:URL|STRING): "{url}"
  .*REDIS_PORT: "{redis.port}"
  (?:<db>)?SSL_?MODE: disable
  <db>PORT|PORT_DB: "{port}"
  <db>(?:NAME|USER\w*|PASS\w*|DB|DATABASE)|(?:NAME|USER|PASS\w*)_DB|DB|DATABASE: "{account}"
  ASYNC_<db>(?:ENGINE|DRIVER): postgresql+asyncpg
  DATABASES_ENGINE: django.db.backends.{django_engine}
  <db>(?:ENGINE|DRIVER): "{engine}"
  (?:<db>)?DIALECT|<db>(?:TYPE|CLIENT): "{dialect}"
  JSON_LIST: '["http://localhost:8080"]'
  .*(?:ROUTE|PREFIX): /stand-in
  .*_(?:DIR|FOLDER): /tmp
  (?:APP_)?ENV(?:IRONMENT)?: development
  .*ALLOWED_HOSTS: localhost
  .*(?:HOST|HOSTNAME|SERVER)|HOST_DB: 127.0.0.1
  .*(?:MAIL|SMTP)_PORT: "1025"
  .*EMAIL_BACKEND: django.core.mail.backends.smtp.EmailBackend
  .*(?:MAIL|SMTP)_(?:USE_)?(?:TLS|SSL|STARTTLS|SSL_TLS): "false"
  .*SECONDS: "3600"
  .*(?:MINUTES|HOURS|DAYS): "60"
  .*PORT: "8080"
  .*(?:ORIGINS?|FRONT\w*_UR[IL]|CLIENT_UR[IL]): http://localhost:5173
  .*(?:UR[IL]|ENDPOINT|DOMAIN): http://localhost:8080
  .*ALGORITHM: HS256
  .*LOG\w*_LEVEL: info
  (?!.*COOKIE).*(?:JWT|TOKEN)\w*(?:EXPIR\w*|TTL|LIFE\w*): "2000000"  # jsonwebtoken takes a text for milliseconds
  .*(?:EXPIR\w*|TIMEOUT|ROUNDS|LIMIT|TTL): "10"
  .*(?:EMAIL|_FROM|MAIL\w*_USER\w*): nobody@example.org
  (?:\w*_)?DEBUG: "1"
  # Also valid as base 64, and long enough for HS512.
  .*(?:JWT|SESSION|SIGNING)\w*(?:SECRET|KEY): standinstandinstandinstandinstandinstandinstandinstandinstandinstandinstandinstandin0123
  .*(?:SALT|REFRESH\w*SECRET): stand-in-{digest}  # some refuse a secret that is the same as another
  .*(?:SECRET\w*|KEY|TOKEN|PASS\w*|_ID|_SID|NAME|USER): stand-in-0123456789abcdef0123456789abcdef

# For one that it cannot start without, and that none of those fit. To set one unasked might switch something on.
last_resorts:
  .*TIME_?ZONE|.*_TZ: UTC
  .*(?:LANGUAGE|LANG|LOCALE)(?:_CODE)?: en
  .*CURRENCY: USD
  .*REGION: us-east-1
  .*DSN: http://stand-in@127.0.0.1:9/1
  .*(?:SENDER|MAIL\w*_ADDRESS|EMAILS): nobody@example.org
  .*(?:BUCKET|PROJECT|PROVIDER|MODEL): stand-in
  .*(?:DIRECTORY|_ROOT): /tmp
  .*_PATH: /tmp/stand-in
  .*_ENV(?:IRONMENT)?: development
  (?:\w*_)?(?:USE|SHOW|ENABLE|DISABLE|IS|FORCE|SECURE)_.*|.*(?:ENABLED?|SECURE|ONLY|REDIRECT): "0"
  .*: "1"  # text, number and flag

# A variable's use may say more than its name. Each is the name that such a one usually has, with the functions that
# it is passed to and the settings that it is given to.
uses:
  DATABASE_URL: "*DATABASE_UR[IL] create_engine create_async_engine connectionString PostgresDsn"
  MONGO_URL: mongoose.connect *MongoClient MONGO*UR[IL]
  LIMIT: int float
  JSON_LIST: "[Ll]ist[[]* list"
  EMAIL: EmailStr

# An application that lacks one of these starts, and fails when someone signs in, or calls it from its front end.
read_when_used: >-
  SECRET SECRET_KEY *JWT* *SESSION_SECRET* *TOKEN_SECRET* *COOKIE_SECRET* *AUTH_SECRET *_TOKEN_EXPIR* APP_SECRET*
  FLASK_SECRET* *ALGORITHM *SALT* *FRONT*_UR[IL] CLIENT_UR[IL] *ORIGIN *ORIGINS
# While it is used, its mail goes to our own loopback.
mail:
  \w*(?:MAIL|SMTP)_(?:HOST|SERVER): 127.0.0.1
  \w*(?:MAIL|SMTP)_PORT: "1025"

# SQLAlchemy's addresses name the driver. Of those that are installed, the first counts.
sqlalchemy_schemes:
  sync:
    psycopg2: postgresql+psycopg2
    psycopg2-binary: postgresql+psycopg2
    psycopg: postgresql+psycopg
    pg8000: postgresql+pg8000
    pymysql: mysql+pymysql
    mysql-connector-python: mysql+mysqlconnector
  async:
    asyncpg: postgresql+asyncpg
    psycopg: postgresql+psycopg
    aiomysql: mysql+aiomysql
    asyncmy: mysql+asyncmy
    aiosqlite: sqlite+aiosqlite

# Of the variables in a project's instructions: those that would also steer its tests, and those meant for them alone.
chosen_by_an_ecosystem: DJANGO_SETTINGS_MODULE FLASK_APP
for_tests: "TEST* *_TEST* *ENV=*test* *ENVIRONMENT=*test* *CONFIG*=*test* *SETTINGS*=*test* *MODE=*test* *PROFILE*=*test* *memory* *=prod*"
not_ours_to_set: NODE_* PYTHON* PATH HOME USER SHELL TERM LANG TZ CI PWD TMPDIR *PROXY LD_PRELOAD* LD_LIBRARY* LD_AUDIT* LD_DEBUG* LD_BIND* LD_RUN* LD_TRACE* UV_* PIP_* VIRTUAL_ENV SERVER_NAME POETRY_* CARGO_* RUST* GO[A-Z][A-Z][A-Z][A-Z] GOOS JAVA_* MAVEN_* GRADLE_* COV*
load_an_env_file: "*dotenv* *decouple* *environ* *pydantic-settings* next"
need_an_env_file: "*/godotenv dotenvy"  # they give an error where there is none, and programs end on it
# In lower case.
plain_choices: dev* local* info  # among those that a variable's type allows
examples: >-
  .env[._-]example .env[._-]sample .env[._-]template .env[._-]dist .env[._-]default .example.env .sample.env
  .dotenv[._-]example .dotenv[._-]sample .env.local[._-]example .env.dev*[._-]example .env.dev*[._-]sample

# For a module of settings that we write. There a value need not be text.
modules_of_settings: >-  # besides those that git ignores
  config.py local_settings.py secret.py secret_key.py credentials.py keys.py config.js keys.js secrets.js credentials.js
typed:
  .*ALLOWED_HOSTS: ["*"]
  (?:\w*_)?DEBUG: true
  .*(?:FEE|RATE|PERCENT\w*): 1
read_by_a_framework:  # by the function that is handed the settings; `star` is Django's `from .local import *`
  from_object: SECRET_KEY JWT_SECRET_KEY SECURITY_PASSWORD_SALT SQLALCHEMY_DATABASE_URI
  star: >-
    SECRET_KEY DEBUG ALLOWED_HOSTS DATABASES/default/ENGINE DATABASES/default/NAME DATABASES/default/USER
    DATABASES/default/PASSWORD DATABASES/default/HOST
other_names:
  DATABASES/DEFAULT/ENGINE: DATABASES_ENGINE
  DATABASES/DEFAULT/NAME: DB_NAME
  DATABASES/DEFAULT/USER: DB_USER
  DATABASES/DEFAULT/PASSWORD: DB_PASSWORD
groups_of_settings: "*SETTINGS *CONFIG KEYS SECRETS"  # their names say nothing of their members
