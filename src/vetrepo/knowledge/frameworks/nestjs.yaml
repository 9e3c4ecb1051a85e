name: NestJS
kind: server
language: javascript
packages: "@nestjs/core @nestjs/common"
rules:
  - {does: app, calls: "@nestjs/core.NestFactory.create", adopts: true}
  - {does: prefix, methods: setGlobalPrefix, path: 0}
  - {does: prefix, methods: enableVersioning, prefix: "{}"}
  - {does: mount, methods: useGlobalGuards use, path: 0, middleware: "*", is_default: true}
  - {does: everywhere, key: provide, holding: "@nestjs/core.APP_GUARD", middleware: useClass useExisting useFactory, is_default: true}
  - {does: everywhere, calls: "*.apply().forRoutes", middleware: receiver.*, only: "*"}
  - {does: everywhere, calls: "*.apply().exclude().forRoutes", middleware: receiver.receiver.*, only: "*", may_guard: true}
  - {does: router, calls: "@nestjs/common.Controller", path: 0 path}
  - does: route
    calls: "@nestjs/common.Get @nestjs/common.Post @nestjs/common.Put @nestjs/common.Patch @nestjs/common.Delete @nestjs/common.All"
    path: 0
inputs:
  path: "@nestjs/common.Param"
  query: "@nestjs/common.Query"
  body: "@nestjs/common.Body"
  header: "@nestjs/common.Headers"
  file: "@nestjs/common.UploadedFile @nestjs/common.UploadedFiles"
guards: "@nestjs/passport.AuthGuard*"
holders: "@nestjs/common.UseGuards @nestjs/common.applyDecorators"
harmless: "@nestjs/common.* @nestjs/swagger.* @nestjs/throttler.* @nestjs/cache-manager.*"
examples:
  - files:
      main.ts: |
        import { NestFactory } from "@nestjs/core"
        const app = await NestFactory.create(AppModule)
        app.setGlobalPrefix("api")
      notes.ts: |
        import { Body, Controller, Delete, Get, Post, RequestMethod, UseGuards } from "@nestjs/common"
        import { AuthGuard } from "@nestjs/passport"
        class Members extends AuthGuard("jwt") {}
        class Gate { use(req, res, next) { if (!req.headers.authorization) throw new Error(); next() } }
        @Controller("notes")
        export class Notes {
          @Get() list() {}
          @UseGuards(Members) @Delete(":id") drop() {}
          @Post() add(@Body("title") title: string) {}
        }
        export class NotesModule {
          configure(consumer) { consumer.apply(Gate).forRoutes({ path: "notes", method: RequestMethod.POST }) }
        }
    gives:
      routes: ["GET /api/notes open", "DELETE /api/notes/{id} guarded", "POST /api/notes guarded"]
      inputs: [body title]
