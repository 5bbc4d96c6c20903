import { readFileSync } from 'node:fs';

const SAMPLE_MS = 500;

/** Samples the resident memory of a process and all under it. The answer stops that, and gives the peak in MB. Linux only. */
export function watchMemory(pid: number | undefined): () => number {
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, treeKilobytes(String(pid)))), SAMPLE_MS);
  return () => {
    clearInterval(timer);
    return peak / 1024;
  };
}

function treeKilobytes(pid: string): number {
  try {
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + treeKilobytes(child), own);
  } catch {
    // It has just ended.
    return 0;
  }
}
