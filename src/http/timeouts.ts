/** In milliseconds. Read at each use, so that tests can shorten them. */
export const TIMEOUTS = {
  headers: 15_000,
  request: 60_000,
  /** Longer than clients and proxies keep an idle connection, so that they never send on a closing one. */
  keepAlive: 75_000,
  /** A reader that takes nothing for this long is cut off. */
  stalledReader: 15_000,
  heartbeat: 10_000,
  shutdown: 8000,
};
