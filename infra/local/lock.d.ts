declare module "lock" {
  /** Makes a set of locks, one for each key. */
  export function Lock(): unknown;
}
