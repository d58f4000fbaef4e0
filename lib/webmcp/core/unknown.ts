// Reads values whose shape nobody has promised: parsed JSON, and whatever was thrown.

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value's properties, to look at one by one. What is no object has none. */
export function recordOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

/** A property of an object, or an item of an array. */
export function childOf(value: unknown, key: PropertyKey): unknown {
  return Array.isArray(value) ? value[Number(key)] : recordOf(value)[String(key)];
}

/** A refused connection has a code and no message. */
export function messageOf(cause: unknown): string {
  const { message, code } = recordOf(cause);
  return String(message || code || cause);
}
