name: Beanie
language: python
packages: beanie
tables:
  - {extends: beanie.Document, name: Settings.name}
annotated_fields: true
verbs:
  read: get find find_one find_many find_all all count aggregate
  create: insert insert_one insert_many create save
  update: set update inc replace save_changes
  delete: delete delete_all
examples:
  - files:
      models.py: |
        from beanie import Document
        class Note(Document):
            title: str
        async def work():
            await Note(title="a").insert()
            await Note.find_one(Note.title == "a").delete()
    gives:
      tables: ["Note: title"]
      queries: [create Note, delete Note]
