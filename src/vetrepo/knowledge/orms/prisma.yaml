name: Prisma
language: javascript
packages: "@prisma/client prisma"
markers: "*.prisma"
tables_are_members: true
verbs:
  read: findMany findFirst findUnique findFirstOrThrow findUniqueOrThrow count aggregate groupBy
  create: create createMany createManyAndReturn
  update: update updateMany upsert
  delete: delete deleteMany
anywhere: findMany findFirst findUnique createMany updateMany deleteMany
column_keys: where data select orderBy
sql: "*.$queryRaw *.$executeRaw *.$queryRawUnsafe *.$executeRawUnsafe"
examples:
  - files:
      prisma/schema.prisma: |
        model User {
          id    Int    @id
          notes Note[]
        }
        model Note {
          title String @unique // shown
          made  DateTime
          @@index([made])
        }
      notes.ts: |
        export const drop = (db) => db.note.deleteMany({ where: { title: "a" } })
    gives:
      tables: ["User: id primary, notes to Note", "Note: title unique, made indexed"]
      queries: [delete Note title]
