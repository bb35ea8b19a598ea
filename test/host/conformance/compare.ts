type Class = (abstract new (...args: never) => unknown) & { prototype: unknown };

/** `keyof` leaves out protected members, but one of them stops a type from fitting a public member of its name. */
type Has<T, K extends string> = K extends keyof T
  ? true
  : [T] extends [{ [_ in K]?: unknown } & { toString: unknown }]
    ? false
    : true;

/** The names that `Host` has and `Real` lacks, each after `Prefix`. */
export type Extra<Prefix extends string, Host, Real> = {
  [K in keyof Host & string]-?: Has<Real, K> extends true ? never : `${Prefix}${K}`;
}[keyof Host & string];

/** The same for a tree of namespaces, and for the static and instance members of each class in it. */
export type ExtraInTree<Path extends string, Host, Real> = Host extends Class
  ? Real extends { prototype: infer Instance }
    ? Extra<`${Path}.`, Host, Real> | Extra<`${Path}#`, Host["prototype"], Instance>
    : Path
  : Host extends ((...args: never) => unknown) | Iterable<unknown> | number | boolean
    ? never
    : {
        [K in keyof Host & string]: K extends keyof Real
          ? ExtraInTree<`${Path}.${K}`, Host[K], Real[K]>
          : `${Path}.${K}`;
      }[keyof Host & string];

/** Fails to compile unless it is given nothing. The compiler's message shows what it was given. */
export type None<T extends never> = T;
