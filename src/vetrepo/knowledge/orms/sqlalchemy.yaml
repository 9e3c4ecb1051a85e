name: SQLAlchemy
language: python
packages: sqlalchemy flask_sqlalchemy sqlmodel
tables:
  - {extends: "*", needs: __tablename__ table, name: __tablename__}
  - {extends: flask_sqlalchemy.SQLAlchemy().Model, unless: __abstract__}
  - {calls: sqlalchemy.Table flask_sqlalchemy.SQLAlchemy().Table, name: 0}
columns: "*.Column *.mapped_column sqlmodel.Field"
annotated_fields: true
relations: "*.ForeignKey *.relationship foreign_key"
flags: {is_primary: primary_key, is_unique: unique, is_indexed: index}
verbs:
  read: query select get filter filter_by all first get_or_404 first_or_404 paginate
  create: add add_all insert bulk_save_objects commit
  update: update merge
  delete: delete
clients: sqlalchemy.* sqlmodel.* flask_sqlalchemy.*
anywhere: commit
sql: sqlalchemy.text sqlalchemy.sql.text flask_sqlalchemy.SQLAlchemy().text *.execute *.exec_driver_sql
examples:
  - files:
      models.py: |
        import sqlalchemy as sa
        from sqlalchemy.orm import DeclarativeBase
        class Base(DeclarativeBase): ...
        class Note(Base):
            __tablename__ = "notes"
            id = sa.Column(sa.Integer, primary_key=True)
            owner = sa.Column(sa.ForeignKey("users.id"))
        def work(db):
            db.query(Note).filter_by(owner=1).delete()
            db.add(Note())
            db.execute(sa.text("UPDATE notes SET owner = :a"))
    gives:
      tables: ["Note: id primary, owner to users"]
      queries: [delete Note owner, create Note, update Note owner]
