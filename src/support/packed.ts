import { deflateRawSync, inflateRawSync } from 'node:zlib';

declare const content: unique symbol;

/** Deflated JSON. It is a fraction of the size to store, and to pass between threads. */
export type Packed<Value> = Uint8Array<ArrayBuffer> & { readonly [content]?: Value };

export function packed<Value>(value: Value): Packed<Value> {
  // zlib's answer is a view of a larger buffer, all of which would be copied to another thread.
  return new Uint8Array(deflateRawSync(JSON.stringify(value)));
}

export function unpacked<Value>(bytes: Packed<Value>): Value {
  return JSON.parse(inflateRawSync(bytes).toString()) as Value;
}
