/** One value per process: Next.js loads a module once per bundle, and again after each edit in dev. */
export function singleton<Value>(name: string, create: () => Value): Value {
  const key = Symbol.for(`webmcp.${name}`);
  if (!Reflect.has(globalThis, key)) Reflect.set(globalThis, key, create());
  return Reflect.get(globalThis, key);
}
