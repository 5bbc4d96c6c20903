import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import { messageOf } from '../../../support/userError';
import { GraderTrouble } from './graderTrouble';

const START_LIMIT_MS = 120_000;
const MAX_BYTES_A_MESSAGE = 64 * 2 ** 20;
const MAX_COMPLAINT_LENGTH = 500;
const SILENT = 'stopped for not answering';

/** The process is gone. The message says how it went, such as "status 3". */
export class ProcessEnded extends Error {
  /** As by a machine that is out of memory. Bubblewrap passes a signal on as a status. */
  get wasKilled(): boolean {
    return ['SIGKILL', 'SIGTERM', 'status 137', 'status 143'].includes(this.message);
  }

  /** The exit status or signal; undefined if it was the grader that stopped it. */
  get status(): string | undefined {
    return /^(?:status )?(-?\d+|SIG\w+)$/.exec(this.message)?.[1];
  }
}

/** It was stopped for not answering in time. */
export class ProcessSilent extends ProcessEnded {}

/** A JVM of the harness, at the other end of java/harness/jvm/Channel.java. */
export class JavaProcess {
  /** Rejects with GraderTrouble. */
  readonly started: Promise<unknown>;
  readonly gone: Promise<void>;
  private readonly password = randomUUID();
  private readonly messages: string[] = [];
  private ending?: string;
  private complaint = '';
  private unreadBytes = 0;
  private wake = (): void => undefined;

  constructor(private readonly child: ChildProcessWithoutNullStreams) {
    child.stdin.on('error', () => undefined);
    child.stderr.on('data', (chunk: Buffer) => this.overhear(chunk.toString('utf8', 0, MAX_COMPLAINT_LENGTH)));
    child.stdout.on('data', (chunk: Buffer) => {
      if ((this.unreadBytes += chunk.length) > MAX_BYTES_A_MESSAGE) this.kill('stopped for printing without end');
    });
    createInterface(child.stdout).on('line', (line) => {
      if (!line.startsWith(this.password)) return this.overhear(line);
      this.messages.push(line.slice(this.password.length));
      this.wake();
    });
    this.gone = this.watchForEnd();
    child.stdin.write(`${this.password}\n`);
    this.started = this.receive(START_LIMIT_MS).catch((error: unknown) => {
      throw new GraderTrouble(`Java did not start (${messageOf(error)}).${this.complaint}`.trim());
    });
    this.started.catch(() => undefined);
  }

  /** Rejects with GraderTrouble if the JVM never started, and with ProcessEnded if it ends or overruns the limit. */
  async ask(request: unknown, limitMs: number): Promise<unknown> {
    await this.started;
    this.child.stdin.write(`${JSON.stringify(request ?? null)}\n`);
    return this.receive(limitMs);
  }

  async stop(): Promise<void> {
    // Killed while it is still setting up, bubblewrap can leave its other half behind.
    await this.started.catch(() => undefined);
    this.kill('stopped');
    await this.gone;
  }

  private async receive(limitMs: number): Promise<unknown> {
    const timer = setTimeout(() => this.kill(SILENT), limitMs);
    while (this.messages.length === 0 && this.ending === undefined) {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    clearTimeout(timer);
    this.unreadBytes = 0;
    const message = this.messages.shift();
    if (message === undefined) throw new (this.ending === SILENT ? ProcessSilent : ProcessEnded)(this.ending);
    try {
      return JSON.parse(message);
    } catch {
      this.kill('stopped for garbling its answer');
      throw new ProcessEnded(this.ending);
    }
  }

  private watchForEnd(): Promise<void> {
    const { child } = this;
    return new Promise((resolve) => {
      const end = (how: string): void => {
        this.kill(how);
        resolve();
      };
      child.on('error', (error) => end(error.message));
      child.on('close', (status, signal) => end(signal ?? `status ${status}`));
      // Outside the sandbox, a process that the student's code started may hold the pipes open.
      child.on('exit', (status, signal) =>
        setTimeout(() => setImmediate(end, signal ?? `status ${status}`), 1000).unref(),
      );
    });
  }

  private kill(how: string): void {
    this.ending ??= how;
    this.child.kill('SIGKILL');
    for (const pipe of this.child.stdio) pipe?.destroy();
    this.wake();
  }

  private overhear(text: string): void {
    if (this.complaint.length < MAX_COMPLAINT_LENGTH)
      this.complaint += ` ${text.slice(0, MAX_COMPLAINT_LENGTH)}`.trimEnd();
  }
}
