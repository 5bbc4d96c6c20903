import { useLayoutEffect, useState } from 'preact/hooks';

export interface Loaded<Value> {
  readonly value?: Value;
  readonly problem?: string;
}

/** Loads again whenever one of `inputs` changes, and has the value from before meanwhile. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useLayoutEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLoaded({ value }),
      ({ message }: Error) => isWanted && setLoaded(({ value }) => ({ value, problem: message })),
    );
    return () => void (isWanted = false);
  }, inputs);
  return loaded;
}
