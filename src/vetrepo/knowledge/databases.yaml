# The databases that we can start. The fields are explained in ecosystems/databases.py, and the sign of a missing one
# is in symptoms.yaml. Their order counts: of two that a project could use, the first is preferred.
name: postgresql
title: PostgreSQL
package: postgresql
port: 5432
drivers: >-
  psycopg* asyncpg pg8000 pg postgres pg-promise @neondatabase/* @vercel/postgres @prisma/client */lib/pq */jackc/pgx* tokio-postgres
  org.postgresql:* *-jdbc-postgresql *-reactive-pg-client */driver/postgres */dialects/postgres */pgdriver* */go-pg/* pq-sys sqlx
images: postgres* postgis* pgvector timescaledb*
mentions: postgres psycopg
schemes: postgres*
url: postgresql://vetrepo:vetrepo@127.0.0.1:5432/vetrepo
dialect: postgres
# With TLS, which code that was written for a hosted server insists on.
initialise: >-
  initdb --auth=trust --username=postgres --no-sync --encoding=UTF8 --locale=C {data} && cd {data} &&
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -config /dev/null
  -keyout server.key -out server.crt && chmod 600 server.key
serve: postgres -D {data} -k /tmp -c fsync=off -c timezone=UTC -c ssl=on -p {port}
releases:  # SQL is compared in lower case, without spaces and quotes
  - {versions: ">=16", in_sql: provider=icu}
  - {versions: "{major}.*", named: "1[4-9] 1[4-9].*"}
  - {versions: 14.*, named: "9* 1*"}  # the oldest that conda-forge still keeps in working order
extensions:
  pgvector: createextensionvector createextensionifnotexistsvector
  postgis: createextensionpostgis createextensionifnotexistspostgis gis.db.backends.postgis postgis://
accounts:
  # It listens a moment before it lets anyone in.
  wait: until pg_isready -q -h 127.0.0.1 -p {port}; do sleep 0.1; done
  client: psql -h 127.0.0.1 -p {port} -U postgres
  own_client: psql -q -At -h 127.0.0.1 -p {port} -U postgres -d {name}
  option: -c
  any_table: SELECT 1 FROM pg_stat_user_tables LIMIT 1
  given_databases: postgres
  administrator: postgres
  for_a_user: ['CREATE ROLE "{name}" SUPERUSER LOGIN']
  for_a_database: ['CREATE DATABASE "{name}"']
# libpq then goes to loopback whatever host the settings name, and when they name none.
variables: {PGHOSTADDR: 127.0.0.1, PGHOST: 127.0.0.1}
refused_in: {PGHOSTADDR: go}  # lib/pq panics on it
---
name: mysql
title: MySQL
package: mysql-server
helpers: mysql-client
port: 3306
drivers: >-
  mysqlclient mysqldb pymysql mysql-connector* aiomysql asyncmy flask-mysql* mysql mysql2 @prisma/client */go-sql-driver/mysql
  *:mysql-connector* *:mariadb-java-client *-jdbc-mysql *-jdbc-mariadb */driver/mysql */dialects/mysql mysqlclient-sys sqlx
images: mysql* mariadb percona*
mentions: mysql mariadb
schemes: mysql* mariadb*
url: mysql://vetrepo:vetrepo@127.0.0.1:3306/vetrepo
initialise: mysqld --no-defaults --initialize-insecure --datadir={data}
serve: mysqld --no-defaults --datadir={data} --socket=/tmp/mysql.sock --mysqlx=OFF --skip-log-bin --port {port}
# Some drivers cannot sign in, without TLS, to a server that hashes passwords in the newer way.
releases:
  - &native
    versions: 8.0.*
    options: --default-authentication-plugin=mysql_native_password
    drivers: {mysql: ">0", mariadb: ">0", mysql2: <2, pymysql: <0.9}
  - {versions: 9.*, named: "8.[1-9]* 9*", drivers: {django: ">=6.1"}}
  - {versions: 8.0.*, drivers: {mysqlclient: ">0"}}  # the library that it is built with has only the newer way
  - {<<: *native, drivers: {}}
accounts:
  client: mysql -h127.0.0.1 -P{port} -uroot
  own_client: mysql -N -h127.0.0.1 -P{port} -u{account} -p{account} {name}
  option: -e
  go_on: --force
  any_table: SELECT 1 FROM information_schema.tables WHERE table_schema = DATABASE() LIMIT 1
  administrator: root
  for_a_user:
    # Each takes our password as well as the project's.
    - CREATE USER IF NOT EXISTS '{name:.32}'@'%' IDENTIFIED BY '{account}';
    - ALTER USER '{name:.32}'@'%' IDENTIFIED BY '{password}' RETAIN CURRENT PASSWORD;
    - GRANT ALL ON *.* TO '{name:.32}'@'%';
  for_a_database: ["CREATE DATABASE IF NOT EXISTS `{name}`;"]
  needs_a_password: RETAIN CURRENT PASSWORD
  last:
    - ALTER USER 'root'@'localhost' IDENTIFIED BY '{account}';
    - ALTER USER 'root'@'localhost' IDENTIFIED BY '{password}' RETAIN CURRENT PASSWORD;
variables: {MYSQL_UNIX_PORT: /tmp/mysql.sock}
---
name: redis
title: Redis
package: redis-server
port: 6379
drivers: redis aioredis django-redis channels-redis rq ioredis bull bullmq */go-redis/* *:jedis *-data-redis
images: redis redis-stack* valkey
mentions: redis
schemes: redis rediss
url: redis://127.0.0.1:6379/0
is_a_cache: true
serve: redis-server --save '' --dir {data} --port {port}
---
name: mongodb
title: MongoDB
package: mongodb
port: 27017
drivers: >-
  pymongo motor mongoengine flask-pymongo flask-mongoengine djongo beanie mongoose mongodb */mongo-driver*
  org.mongodb:* *-data-mongodb
images: mongo mongodb*
schemes: mongodb mongodb+srv
url: mongodb://127.0.0.1:27017/vetrepo
serve: mongod --quiet --dbpath {data} --ipv6 --bind_ip localhost --port {port}
releases:
  - {versions: 4.*, drivers: {pymongo: <3.7, mongodb: <3.3, mongoose: <5.7}}  # they send what 5.1 no longer takes
