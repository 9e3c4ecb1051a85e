name: Mongoose
language: javascript
packages: mongoose mongodb
tables:
  - {calls: mongoose.model mongoose.*.model, needs: 1, name: 0, columns: 1.0}
relations: ref
flags: {is_unique: unique, is_indexed: index}
table_calls: mongoose.model *.collection
verbs:
  read: find findOne findById countDocuments count aggregate exists distinct
  create: create save insertOne insertMany
  update: update updateOne updateMany replaceOne findByIdAndUpdate findOneAndUpdate bulkWrite
  delete: remove deleteOne deleteMany findByIdAndDelete findByIdAndRemove findOneAndDelete findOneAndRemove
anywhere: save insertOne insertMany updateOne updateMany deleteOne deleteMany findByIdAndUpdate findByIdAndDelete
examples:
  - files:
      notes.js: |
        const mongoose = require("mongoose")
        const schema = new mongoose.Schema({ title: { type: String, unique: true }, owner: { ref: "User" } })
        const Note = mongoose.models.Note || mongoose.model("Note", schema)
        const notes = await Note.find()
        notes.find((note) => note.title)
        new Note().save()
        mongoose.model("Note").deleteMany()
    gives:
      tables: ["Note: title unique, owner to User"]
      queries: [read Note, create Note, delete Note]
