/** Cents as dollars for people: "$1,010", "$2.50", "-$5". */
export function formatCents(cents: number): string {
  const amount = Math.abs(cents);
  const dollars = String(Math.floor(amount / 100)).replace(/\B(?=(\d{3})+$)/g, ",");
  const fraction = amount % 100 === 0 ? "" : `.${String(amount % 100).padStart(2, "0")}`;
  return `${cents < 0 ? "-" : ""}$${dollars}${fraction}`;
}
