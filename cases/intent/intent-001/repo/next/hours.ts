export function hoursOf(shift: { from: number; to: number }): number {
  return shift.to - shift.from;
}
