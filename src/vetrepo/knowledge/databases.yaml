# The databases that we can start. The fields are explained in ecosystems/databases.py, and the sign of a missing one
# is in symptoms.yaml. Their order counts: of two that a project could use, the first is preferred.
name: postgresql
title: PostgreSQL
package: postgresql
port: 5432
drivers: >-
  psycopg* asyncpg pg8000 pg postgres pg-promise @neondatabase/* @vercel/postgres @prisma/client */lib/pq */jackc/pgx* tokio-postgres
  org.postgresql:postgresql
images: postgres* postgis* pgvector timescaledb*
mentions: postgres psycopg
schemes: postgres*
url: postgresql://vetrepo:vetrepo@127.0.0.1:5432/vetrepo
dialect: postgres
initialise: initdb --auth=trust --username=postgres --no-sync --encoding=UTF8 --locale=C {data}
serve: postgres -D {data} -k /tmp -c fsync=off -c timezone=UTC -p {port}
extensions: pgvector
accounts:
  # It listens a moment before it lets anyone in.
  wait: until pg_isready -q -h 127.0.0.1 -p {port}; do sleep 0.1; done
  client: psql -h 127.0.0.1 -p {port} -U postgres
  option: -c
  administrator: postgres
  for_a_user: ['CREATE ROLE "{name}" SUPERUSER LOGIN']
  for_a_database: ['CREATE DATABASE "{name}"']
# libpq then goes to loopback whatever host the settings name, and when they name none.
variables: {PGHOSTADDR: 127.0.0.1, PGHOST: 127.0.0.1}
---
name: mysql
title: MySQL
package: mysql-server
helpers: mysql-client
port: 3306
drivers: >-
  mysqlclient pymysql mysql-connector* aiomysql flask-mysql* mysql mysql2 @prisma/client */go-sql-driver/mysql
  *:mysql-connector*
images: mysql* mariadb percona*
mentions: mysql mariadb
schemes: mysql*
url: mysql://vetrepo:vetrepo@127.0.0.1:3306/vetrepo
initialise: mysqld --no-defaults --initialize-insecure --datadir={data}
serve: mysqld --no-defaults --datadir={data} --socket=/tmp/mysql.sock --mysqlx=OFF --port {port}
accounts:
  client: mysql -h127.0.0.1 -P{port} -uroot
  option: -e
  administrator: root
  for_a_user:
    - CREATE USER IF NOT EXISTS '{name:.32}'@'%' IDENTIFIED BY '{password}';
    - GRANT ALL ON *.* TO '{name:.32}'@'%';
  for_a_database: ["CREATE DATABASE IF NOT EXISTS `{name}`;"]
  last: ["ALTER USER 'root'@'localhost' IDENTIFIED BY '{password}';"]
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
