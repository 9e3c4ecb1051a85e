name: GORM
language: go
packages: gorm.io/gorm github.com/jinzhu/gorm
tables:
  - {extends: "*gorm.Model", tags: gorm}
annotated_fields: true
verbs:
  read: First Last Take Find Count Scan
  create: Create Save FirstOrCreate
  update: Update Updates UpdateColumn
  delete: Delete
clients: gorm.io/gorm.* github.com/jinzhu/gorm.*
table_calls: Table
sql: "*.Raw *.Exec *gorm*.Where *gorm*.Order"
examples:
  - files:
      notes.go: |
        package notes
        import "gorm.io/gorm"
        type Note struct { gorm.Model; Title string }
        type Store struct { db *gorm.DB }
      store.go: |
        package notes
        func (s *Store) Rename(id int) {
          var note Note
          s.db.Where("id = ?", id).First(&note)
          s.db.Save(&note)
          var all []Note
          s.db.Find(&all)
          s.db.Delete(&Note{}, id)
        }
    gives:
      tables: ["Note: Title"]
      queries: [read Note, update Note, read Note, delete Note]
