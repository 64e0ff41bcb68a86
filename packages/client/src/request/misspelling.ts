/** Another case, underscores, or one letter added, dropped, changed, or swapped with its neighbour. */
export function isMisspelling(key: string, name: string): boolean {
  const [typed = "", meant = ""] = [key, name].map((text) => text.toLowerCase().replace(/[_-]/g, ""));

  let start = 0;
  while (start < meant.length && typed[start] === meant[start]) start++;
  const endAlike = (typedSkip: number, meantSkip: number) =>
    typed.slice(start + typedSkip) === meant.slice(start + meantSkip);

  const isSwap = typed[start] === meant[start + 1] && typed[start + 1] === meant[start] && endAlike(2, 2);
  // In a short name a changed letter makes another word: `code` isn't `mode`, nor `roles` `rules`.
  const isChange = meant.length > 5 && endAlike(1, 1);
  return endAlike(1, 0) || endAlike(0, 1) || isSwap || isChange;
}
