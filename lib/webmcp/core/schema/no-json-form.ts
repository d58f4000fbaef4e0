/** The error for a field that an agent could never send, such as a Date. */
export function noJsonForm(kind: string, schemaPath: readonly (string | number)[]): Error {
  const field = schemaPath.filter((_, at) => schemaPath[at - 1] === "properties").join(".");
  const hint =
    kind === "date" ? "an ISO string, such as z.iso.datetime()" : "a string, number, array or object";
  return new Error(
    `its input${field && ` field "${field}"`} is a ${kind}, which has no JSON form. Take ${hint}.`,
  );
}
