import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { QUICK_START } from './jdk';

/** One check of java/harness/Runner.java, on one compiled class. */
export interface Probe {
  readonly id: string;
  readonly bundle: string;
  readonly className: string;
  readonly input: string;
}

export interface ProbeResult {
  /** `completed` without observations is a pass; with them, the verdict is still to be given. */
  readonly status: 'completed' | 'failed' | 'blocked';
  readonly message?: string;
  readonly observations?: unknown;
  readonly notes: readonly string[];
  /** The method that was still running when its time was up. */
  readonly loop?: string;
}

export interface RunSettings {
  readonly java: string;
  readonly harness: string;
  /** For one call into the student's code. */
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
}

/** The harness gives up on a check after 6 such limits. This is for a JVM too broken to do even that. */
const LIMITS_BEFORE_KILLING = 8;
const JVM_OPTIONS = [...QUICK_START, '-Xmx256m', '-Djava.awt.headless=true', '-Duser.language=en'];

/** Runs the probes in one JVM. A probe that brings it down costs only itself: the rest get a new one. */
export async function runProbes(
  probes: readonly Probe[],
  folder: string,
  settings: RunSettings,
): Promise<ProbeResult[]> {
  const results: ProbeResult[] = [];
  const [job, answers, cwd] = [path.join(folder, 'job'), path.join(folder, 'results'), path.join(folder, 'cwd')];
  while (results.length < probes.length) {
    const remaining = probes.slice(results.length);
    const knownLoop = results.findLast((result) => result.loop)?.loop ?? '';
    const lines = remaining.map(({ id, bundle, className, input }) => [id, bundle, className, input].join('\t'));
    mkdirSync(cwd, { recursive: true });
    writeFileSync(job, [knownLoop, ...lines].join('\n'));
    rmSync(answers, { force: true });

    const ending = await runJvm([job, answers], cwd, remaining.length, settings);
    const finished = readResults(answers).slice(0, remaining.length);
    // After partial results it is unknown whether the next probe began, so it gets a JVM of its own to fail in.
    results.push(...(finished.length > 0 ? finished : [{ status: 'blocked' as const, message: ending, notes: [] }]));
  }
  return results;
}

function readResults(file: string): ProbeResult[] {
  const completeLines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  return completeLines.map((line) => JSON.parse(line) as ProbeResult);
}

/** Resolves to what to tell the student if the JVM ended without a result. */
function runJvm(files: readonly string[], cwd: string, probeCount: number, settings: RunSettings): Promise<string> {
  const { java, harness, timeoutSeconds, signal } = settings;
  const args = [...JVM_OPTIONS, '-cp', harness, 'referee.harness.Runner', ...files, String(timeoutSeconds)];
  const timeout = probeCount * timeoutSeconds * LIMITS_BEFORE_KILLING * 1000;
  return new Promise((resolve, reject) => {
    const child = spawn(java, args, {
      cwd,
      stdio: ['ignore', 'ignore', 'pipe'],
      timeout,
      signal,
      killSignal: 'SIGKILL',
    });
    let complaint = '';
    child.stderr.on('data', (chunk: Buffer) => (complaint ||= chunk.toString('utf8', 0, 500)));
    child.on('error', reject);
    // Not 'close': a process that the student's code started may hold the pipe open.
    child.on('exit', (status, killedBy) => {
      child.stderr.destroy();
      resolve(
        `The program ended the Java process (${killedBy ?? `status ${status}`}) during this check. ${complaint}`.trim(),
      );
    });
  });
}
