title: The database lags behind the code
theme: operations
repair: {title: Put the whole database schema into migrations, days: [0.5, 2]}
question:
  seller: Will you hand over the live database, with an export of its schema and access rules?
  candidate: How would a colleague set up this database from nothing?
severity: medium
rank: 13
message: "The migrations lag behind the models: none creates {subject}."
reason: On a database that is built from the migrations, every query that touches these fails.
fix: Generate the missing migration, and commit it.
names:
  orms: [Prisma, Django ORM, SQLAlchemy, Drizzle, TypeORM, Sequelize]
  migrations: "*/migrations/* */migration/* */alembic/versions/* */drizzle/*.sql"
  releases: "*build *start *deploy* postinstall release"
  deployments: "dockerfile* *compose*.y*ml *entrypoint* .replit render.yaml railway.* vercel.json .github/workflows/*"
  pushes: ["db push", "kit push", "db:push"]
  syncs: ["create_all(", "synchronize: true", "sequelize.sync("]
fires:
  - says: "`User.nickname`"
    files:
      package.json: '{"private": true, "dependencies": {"@prisma/client": "5"}}'
      main.js: import "@prisma/client";
      prisma/schema.prisma: |
        model User {
          id Int @id
          nickname String
        }
      prisma/migrations/1/migration.sql: CREATE TABLE "User" ("id" INT, "alias" TEXT);
  - says: "`Review`"
    files:
      shop/models.py: |
        from django.db import models
        class Book(models.Model):
            title = models.TextField()
        class Shelf(models.Model):
            title = models.TextField()
        class Review(models.Model):
            title = models.TextField()
      shop/migrations/0001_initial.py: |
        operations = [CreateModel("Book", [("title", text)]), CreateModel("Shelf", [("title", text)])]
      urls.py: |
        from django.urls import path
        from shop.models import Review
        urlpatterns = [path("", lambda request: Review.objects.all())]
  - says: "`User.nickname`"
    edit: {'"private": true': '"private": true, "scripts": {"try": "prisma db push"}'}
silent:
  - why: A relation is no column, though its model is in another file.
    edit: {nickname String: "posts Post[]"}
  - edit: {nickname String: nickname String @map("alias")}
  - edit: {'"private": true': '"private": true, "scripts": {"build": "prisma db push"}'}
