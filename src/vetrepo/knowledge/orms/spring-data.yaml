name: Spring Data
language: java
packages: jakarta.persistence javax.persistence org.springframework.data
tables:
  - {calls: "Entity *.Entity Document *.mapping.Document", name: name collection}
annotated_fields: true
relations: "*ToOne *ToMany *DBRef"
flags: {is_primary: Id, is_unique: unique}
verbs:
  read: find* get* read* search* count* exists*
  create: save saveAll saveAndFlush insert persist
  update: update* merge
  delete: delete* remove*
clients: org.springframework.data.*Repository().* *.EntityManager().*
sql: "*.createQuery *.createNativeQuery *JdbcTemplate().query *JdbcTemplate().queryForList *JdbcTemplate().queryForObject *JdbcTemplate().update"
examples:
  - files:
      Note.java: |
        import jakarta.persistence.*;
        @Entity class Note {
          static final int MOST = 3;
          @Id Long id;
          @Column(unique = true) String title;
          @ManyToOne Note parent;
        }
      Notes.java: |
        import org.springframework.data.jpa.repository.JpaRepository;
        interface Notes extends JpaRepository<Note, Long> { List<Note> findByTitle(String title); }
      Diary.java: |
        class Diary {
          private final Notes notes;
          void rename(Long id) { Note note = notes.findById(id).orElseThrow(); note.setTitle("a"); notes.save(note); }
          void add() { this.notes.save(Note.builder().title("b").build()); notes.deleteByTitle("c"); }
        }
    gives:
      tables: ["Note: id primary, title unique, parent to Note"]
      queries: [read Note, update Note, create Note, delete Note]
---
name: SQL
language: java
packages: java.sql
sql: "*.executeQuery *.executeUpdate *.prepareStatement"
examples:
  - files:
      Notes.java: |
        import java.sql.Connection;
        class Notes { void drop(Connection db) { db.prepareStatement("DELETE FROM notes WHERE id = ?"); } }
    gives:
      queries: [delete notes id]
