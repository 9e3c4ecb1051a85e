# By the module that go.mod requires. One is run where a build fails, there is a file that it `reads`, and none that it
# `writes`. `{input}` is the shortest path of the former.
generators:
  github.com/99designs/gqlgen:
    reads: /gqlgen.y*ml /.gqlgen.y*ml
    writes: "*generated*.go *_gen.go"
    program: github.com/99designs/gqlgen
  github.com/a-h/templ:
    reads: "*.templ"
    writes: "*_templ.go"
    program: github.com/a-h/templ/cmd/templ
    arguments: [generate]
  github.com/swaggo/swag:
    reads: "*/main.go"
    writes: "*/docs.go"
    program: github.com/swaggo/swag/cmd/swag
    arguments: [init, --generalInfo, "{input}"]
  github.com/google/wire:
    reads: "*/wire.go"
    writes: "*/wire_gen.go"
    program: github.com/google/wire/cmd/wire
    arguments: [./...]
