export function formatCount(count: number): string {
  return Math.round(count).toLocaleString("en-US");
}

/** "1 code", "2,000 codes". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
