/** Converts values for an audit record: each becomes text, under its field's name in the protos. Unset ones are left out. */
export function auditValues(values: object = {}): Record<string, string> {
  const fields = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");

  return Object.fromEntries(
    fields.map(([name, value]) => [
      name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  );
}
