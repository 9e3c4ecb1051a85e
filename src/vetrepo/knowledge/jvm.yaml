# What a JVM application is told as it starts. Spring and Quarkus take each setting from a variable of its name.
# A value may name the SQL server that runs: its {scheme}, {port}, {name}, {options} and {account}.

# For each of its settings that has such a key.
replaced:
  "*.redis.host": 127.0.0.1
  "*.redis.password": ""
  "*.mongodb.host": 127.0.0.1
  "*.mongodb.uri": mongodb://127.0.0.1:27017/vetrepo
  "*.mail*.host": 127.0.0.1
  "*.mail*.port": "1025"
  "*.mail.*.auth": "false"
  "*.mail.*.starttls.*": "false"
  "*.mail.*.ssl.enable": "false"
# The same, while an SQL server runs.
connected:
  "*.r2dbc.url": "r2dbc:{scheme}://127.0.0.1:{port}/{name}"
  "*.reactive.url": "{scheme}://127.0.0.1:{port}/{name}"
  "*.datasource.*url *.flyway.url *.liquibase.url": "jdbc:{scheme}://127.0.0.1:{port}/{name}{options}"
  "*.datasource.*username *.datasource.*password *.r2dbc.username *.r2dbc.password": "{account}"
  "*.flyway.user *.flyway.password *.liquibase.user *.liquibase.password": "{account}"
drivers: {mysql: com.mysql.cj.jdbc.Driver, mariadb: org.mariadb.jdbc.Driver, postgresql: org.postgresql.Driver}
options: {mysql: "?allowPublicKeyRetrieval=true&useSSL=false&serverTimezone=UTC"}

# By a dependency: the settings that it connects with. A project may leave them out for its container or its IDE to set.
connects_with:
  "*-starter-data-jpa *-starter*-jdbc *-starter-jooq *:mybatis*-starter": spring.datasource.url spring.datasource.username spring.datasource.password
  "*-starter-data-r2dbc": spring.r2dbc.url spring.r2dbc.username spring.r2dbc.password
  "io.quarkus:quarkus-jdbc-*": quarkus.datasource.jdbc.url quarkus.datasource.username quarkus.datasource.password
# The settings by which Hibernate makes the tables, where the project says nothing of them and has no migrations.
makes_tables:
  "*-starter-data-jpa": spring.jpa.hibernate.ddl-auto
  "io.quarkus:quarkus-hibernate-orm*": quarkus.hibernate-orm.database.generation quarkus.hibernate-orm.schema-management.strategy
migrates: "*flyway* *liquibase*"
embedded: "*:h2 *-h2 *:sqlite-jdbc *:hsqldb *:derby"
