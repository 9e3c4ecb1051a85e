# Harmless values for the variables that a project reads and nothing sets. The first pattern that matches the whole
# name counts. `<db>` stands for `database_prefix`. A value may name the database in use, as `{url}`, `{port}`,
# `{engine}` or `{dialect}`, or any of ours, as `{redis.url}`.
database_prefix: (?:\w*_)?(?:DB|DATABASE|POSTGRES\w*|PG|MYSQL|SQL)_?
stand_ins:
  # Hosted services' clients check the shape of these as they load. No name under `.invalid` leads anywhere.
  .*SUPABASE\w*_URL: https://stand-in.supabase.invalid
  .*CLERK\w*_PUBLISHABLE_KEY: pk_test_Y2xlcmsuc3RhbmQtaW4uaW52YWxpZCQ  # clerk.stand-in.invalid$
  .*CLERK\w*_URL: /
  .*STRIPE\w*_(?:PUBLISHABLE|PUBLIC)_KEY: pk_test_standin
  .*(?:STRIPE|CLERK)(?:_SECRET|_API)?_KEY: sk_test_standin
  .*TWILIO\w*_SID: ACstandin
  .*SENDGRID\w*_KEY: SG.stand-in
  .*MAPBOX\w*_TOKEN: pk.stand-in
  .*FIREBASE\w*_(?:DOMAIN|BUCKET): stand-in.firebase.invalid
  .*(?:FIREBASE|UPSTASH|KV_REST|CONVEX|APPWRITE)\w*_(?:URL|ENDPOINT): https://stand-in.invalid
  CLOUDINARY_URL: cloudinary://stand-in:stand-in@stand-in
  .*AWS\w*_REGION: us-east-1
  .*MONGO.*(?:UR[IL]|CONN\w*|DB)|MONGO|ATLAS_URI: "{mongodb.url}"
  .*(?:RABBIT|AMQP).*UR[IL]: amqp://127.0.0.1:5672
  .*(?:ELASTIC|OPENSEARCH).*UR[IL]: http://127.0.0.1:9200
  .*(?:REDIS|BROKER|CACHE).*UR[IL]|CELERY_RESULT_BACKEND: "{redis.url}"
  <db>\w*(?:UR[IL]|CONN\w*|STRING)|CONNECTION_(?:URL|STRING): "{url}"
  .*REDIS_PORT: "{redis.port}"
  <db>PORT|PORT_DB: "{port}"
  <db>(?:NAME|USER\w*|PASS\w*|DB|DATABASE)|(?:NAME|USER|PASS\w*)_DB|DB|DATABASE: "{account}"
  ASYNC_<db>(?:ENGINE|DRIVER): postgresql+asyncpg
  <db>(?:ENGINE|DRIVER): "{engine}"
  (?:<db>)?DIALECT|<db>(?:TYPE|CLIENT): "{dialect}"
  .*(?:ROUTE|PREFIX): /stand-in
  .*_(?:DIR|FOLDER): /tmp
  (?:APP_)?ENV(?:IRONMENT)?: development
  .*ALLOWED_HOSTS: localhost
  .*(?:HOST|HOSTNAME|SERVER)|HOST_DB: 127.0.0.1
  .*PORT: "8080"
  .*(?:UR[IL]|ORIGINS?|ENDPOINT|DOMAIN): http://localhost:8080
  .*ALGORITHM: HS256
  .*(?:EXPIR\w*|MINUTES|DAYS|SECONDS|TIMEOUT|ROUNDS|LIMIT|TTL): "10"
  .*(?:EMAIL|_FROM|MAIL\w*_USER\w*): nobody@example.org
  (?:\w*_)?DEBUG: "1"
  .*(?:SECRET\w*|KEY|TOKEN|PASS\w*|SALT|_ID|_SID|NAME|USER): stand-in-0123456789abcdef0123456789abcdef

# A variable's use may say more than its name. Each is the name that such a one usually has, with the functions that
# it is passed to and the settings that it is given to.
uses:
  DATABASE_URL: "*DATABASE_UR[IL] create_engine create_async_engine connectionString"
  MONGO_URL: mongoose.connect *MongoClient
  LIMIT: int float

not_ours_to_set: NODE_* PYTHON* PATH HOME USER SHELL TERM LANG TZ CI PWD TMPDIR *PROXY LD_* UV_* PIP_* VIRTUAL_ENV
load_an_env_file: "*dotenv* *decouple* *environ* *pydantic-settings* next vite"
# In lower case.
examples: >-
  .env[._-]example .env[._-]sample .env[._-]template .env[._-]dist .env[._-]default .example.env .sample.env
