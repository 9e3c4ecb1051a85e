import { PrismaClient } from "@prisma/client";
import Fastify from "fastify";
import { shiftsOfWeek } from "./shifts";
import { approveSwap, requestSwap } from "./swaps";

export function buildApp(prisma = new PrismaClient()) {
  const app = Fastify({ logger: true });
  app.get<{ Querystring: { week: string } }>("/shifts", (request) => shiftsOfWeek(prisma, request.query.week));
  app.post<{ Body: { give: number; take: number } }>("/swaps", (request) =>
    requestSwap(prisma, request.body.give, request.body.take)
  );
  app.post<{ Params: { id: string } }>("/swaps/:id/approve", (request) =>
    approveSwap(prisma, Number(request.params.id))
  );
  return app;
}
