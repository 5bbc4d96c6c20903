import DataLoader from 'dataloader';

/** Also keeps a group's notices within one PostgreSQL notification. */
const MAX_BATCH = 200;

/** Gathers the calls that arrive in one turn of the event loop, or during the previous batch. */
export function batcher<In, Out>(handle: (inputs: readonly In[]) => Promise<(Out | Error)[]>): DataLoader<In, Out> {
  let previous: Promise<unknown> = Promise.resolve();
  return new DataLoader((inputs) => (previous = handle(inputs)), {
    cache: false,
    maxBatchSize: MAX_BATCH,
    batchScheduleFn: (dispatch) => void Promise.allSettled([previous]).then(() => setImmediate(dispatch)),
  });
}
