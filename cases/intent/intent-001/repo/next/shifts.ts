import type { PrismaClient } from "@prisma/client";
import { hoursOf } from "./hours";

export async function shiftsOfWeek(prisma: PrismaClient, week: string) {
  const shifts = await prisma.shift.findMany({ where: { week } });
  return shifts.map((shift) => ({ ...shift, hours: hoursOf(shift) }));
}
