import type { PrismaClient } from "@prisma/client";

export async function requestSwap(prisma: PrismaClient, give: number, take: number): Promise<number> {
  throw new Error("not implemented");
}

export async function approveSwap(prisma: PrismaClient, id: number): Promise<void> {
  throw new Error("not implemented");
}
