"""What tells an application from the other things that a repository holds."""

# By the name of the package, or of the module that is imported.
SERVERS = frozenset(
    """
    django flask fastapi starlette streamlit gradio dash sanic quart litestar falcon bottle pyramid
    express koa fastify @hapi/hapi hapi restify polka hono sails socket.io json-server @nestjs/core @adonisjs/core
    @feathersjs/feathers @apollo/server apollo-server apollo-server-express graphql-yoga @strapi/strapi
    github.com/gin-gonic/gin github.com/labstack/echo/v4 github.com/gofiber/fiber/v2 github.com/go-chi/chi/v5
    github.com/gorilla/mux actix-web axum rocket warp tide poem
    org.springframework.boot:spring-boot-starter-web org.springframework.boot:spring-boot-starter-webflux
    io.quarkus:quarkus-rest io.quarkus:quarkus-resteasy io.javalin:javalin
    """.split()
)
FRONT_ENDS = frozenset(
    """
    react-dom react-scripts vue svelte @sveltejs/kit @angular/core next nuxt solid-js preact @remix-run/react astro
    gatsby electron expo react-native
    """.split()
)
DOCUMENTATION_TOOLS = frozenset(
    "@docusaurus/core vitepress vuepress @astrojs/starlight nextra fumadocs-core docz rspress".split()
)

_SHOWCASES = frozenset("website site www homepage landing playground sandbox repl storybook showcase".split())
_TOOLING = frozenset(
    "scripts script tools tooling infra infrastructure deploy ci dev mock mocks mock-server fixtures bench".split()
)


def is_a_showcase(folder: str) -> bool:
    """Whether a library's own site or playground would have this name."""
    return not _SHOWCASES.isdisjoint(folder.lower().split("/"))


def is_tooling(folder: str) -> bool:
    return not _TOOLING.isdisjoint(folder.lower().split("/"))
