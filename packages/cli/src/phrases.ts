/** "1 move", "2 moves". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "Ada", "Ada and Ben", "Ada, Ben and Cleo". */
export function listed(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}

/** "2026-12-01 09:30", in UTC. */
export function formatMinute(time: Date | undefined): string {
  return time?.toISOString().slice(0, 16).replace("T", " ") ?? "";
}
