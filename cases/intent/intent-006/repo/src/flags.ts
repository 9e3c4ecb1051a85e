const percentages = new Map<string, number>();

export function setFlag(name: string, percent: number): void {
  percentages.set(name, percent);
}

export function isEnabled(name: string, user: string): boolean {
  return Math.random() * 100 < (percentages.get(name) ?? 0);
}
