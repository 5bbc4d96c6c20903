import type { ServerProcess } from '../../rig/serverProcess';
import { jvmWith } from '../javaGrading/machine';

/** Freezes the service's compiler during `work`, so that it takes hand-ins and finishes none. */
export async function withGradingHeld<T>({ child }: ServerProcess, work: () => Promise<T>) {
  const compiler = await jvmWith('Compiler', child.pid);
  process.kill(compiler, 'SIGSTOP');
  try {
    return await work();
  } finally {
    try {
      process.kill(compiler, 'SIGCONT');
    } catch {
      // It has gone with a service that was killed.
    }
  }
}
