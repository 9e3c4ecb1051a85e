name: Sequelize
language: javascript
packages: sequelize
tables:
  - {calls: "*.define", name: 0 tableName, columns: 1}
  - {calls: sequelize.Model.init, name: 1.modelName 1.tableName, columns: 0}
relations: references.model
flags: {is_primary: primaryKey, is_unique: unique}
tables_are_members: true
verbs:
  read: findAll findOne findByPk findAndCountAll count sum
  create: create bulkCreate findOrCreate save
  update: update upsert increment decrement
  delete: destroy
anywhere: save findAll findByPk bulkCreate
column_keys: where
sql: "*.query sequelize.literal sequelize.Sequelize.literal"
examples:
  - files:
      notes.js: |
        const { DataTypes, Model } = require("sequelize")
        class Tag extends Model {}
        Tag.init({ name: { type: DataTypes.STRING, unique: true } }, { sequelize })
        module.exports = (sequelize, db) => {
          sequelize.define("Note", { owner: { references: { model: "users" } } })
          db.Note.destroy({ where: { owner: 1 } })
          Tag.findAll()
        }
    gives:
      tables: ["Tag: name unique", "Note: owner to users"]
      queries: [delete Note owner, read Tag]
