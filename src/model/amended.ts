/**
 * `{ ...base, ...changes }`, for code that runs often. On Node 20 a literal that begins with a spread and adds a
 * field gets a hidden class of its own each time, which slows every later read of it.
 */
export function amended<Base extends object>(base: Base, changes: Partial<NoInfer<Base>>): Base {
  return Object.assign({}, base, changes);
}
