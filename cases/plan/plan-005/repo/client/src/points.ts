export function points(correct: boolean, seconds: number): number {
  return correct ? 10 + Math.max(0, 15 - Math.floor(seconds)) : 0;
}
