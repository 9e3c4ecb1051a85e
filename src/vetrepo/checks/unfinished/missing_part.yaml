title: Part of its code is missing
severity: high
harm: hollow
rank: 16
applies_to: [application, program]
message: It cannot be built from what was handed over, since it needs {subject} from outside the repository.
reason: That code exists only on its authors' machines, and is no part of what is being sold.
fix: Ask for those folders, and put them into the repository.
question: {seller: "Where is the code that lies outside this repository, and is it part of the deal?"}
fires:
  - says: "`../shared`"
    files:
      package.json: '{"private": true, "dependencies": {"express": "4", "shared": "file:../shared"}}'
      app.js: require("express")().get("/", require("shared")).listen(3000);
  - says: "`../auth`"
    files:
      go.mod: |
        module shop
        require example.com/auth v0.0.0
        replace example.com/auth => ../auth
      main.go: |
        package main
        func main() {}
silent:
  - edit: {"file:../shared": "file:./shared"}
