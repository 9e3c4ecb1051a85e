name: TypeORM
language: javascript
packages: typeorm
tables:
  - {calls: typeorm.Entity, name: 0 name}
columns: typeorm.*Column
relations: typeorm.*ToOne typeorm.*ToMany
flags: {is_primary: PrimaryColumn PrimaryGeneratedColumn, is_unique: unique, is_indexed: Index}
verbs:
  read: >-
    find findBy findOne findOneBy findOneOrFail findOneByOrFail findAndCount findByIds count countBy exists createQueryBuilder
    getOne getMany getRawOne getRawMany getCount getManyAndCount
  create: save insert
  update: update upsert increment decrement
  delete: delete remove softDelete softRemove
clients: typeorm.*
column_keys: where
sql: "*.query typeorm.*.where typeorm.*.andWhere typeorm.*.orWhere typeorm.*.orderBy"
examples:
  - files:
      notes.ts: |
        import { Column, Entity, EntityRepository, ManyToOne, PrimaryGeneratedColumn, Repository } from "typeorm"
        @Entity("notes")
        export class Note {
          @PrimaryGeneratedColumn() id: number
          @Column({ unique: true }) title: string
          @ManyToOne(() => Note) parent: Note
        }
        @EntityRepository(Note) class Notes extends Repository<Note> {}
        export class Service {
          constructor(private plain: Repository<Note>, private own: Notes) {}
          read() { return this.plain.findOne({ where: { title: "a" } }) }
          drop() { const builder = this.own.createQueryBuilder("note"); return builder.delete().execute() }
        }
    gives:
      tables: ["Note: id primary, title unique, parent to Note"]
      queries: [read Note title, read Note, delete Note]
