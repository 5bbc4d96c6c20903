import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { CompilerInput } from '../sources/compilation';
import { QUICK_START } from './jdk';

const TIME_LIMIT_MS = 60_000;

export interface CompileError {
  readonly file?: string;
  readonly line?: number;
  readonly message: string;
}

interface Server {
  readonly child: ChildProcessWithoutNullStreams;
  readonly lines: AsyncIterator<string, undefined>;
}

/** One long-lived javac for all hand-ins, since starting it costs twenty times as much as compiling a lab. */
export class Compiler {
  private server?: Server;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly java: string,
    private readonly harness: string,
  ) {}

  /** Writes the classes to `bundle`, unless there are errors. */
  compile(inputs: readonly CompilerInput[], bundle: string): Promise<CompileError[]> {
    const words = [bundle, ...inputs.flatMap(({ className, file, text }) => [className, file, text])];
    const request = words.map((word) => Buffer.from(word).toString('base64')).join(' ');
    const errors = this.queue.then(() => this.ask(request));
    this.queue = errors.catch(() => undefined);
    return errors;
  }

  stop(): void {
    this.server?.child.kill('SIGKILL');
    this.server = undefined;
  }

  private async ask(request: string): Promise<CompileError[]> {
    const { child, lines } = (this.server ??= this.start());
    const timer = setTimeout(() => this.stop(), TIME_LIMIT_MS);
    child.stdin.write(`${request}\n`);
    try {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        // The JVM prints its own warnings here too, such as "[0.01s][warning] …".
        if (/^\[[\]{]/.test(line.value)) return JSON.parse(line.value) as CompileError[];
      }
    } finally {
      clearTimeout(timer);
    }
    this.stop();
    return [{ message: 'the compiler ran out of time or memory' }];
  }

  private start(): Server {
    const child = spawn(this.java, [
      ...QUICK_START,
      '-Xmx512m',
      '-cp',
      this.harness,
      'referee.harness.compiler.Compiler',
    ]);
    // A server that has died shows as the end of its output.
    child.on('error', () => undefined);
    child.stdin.on('error', () => undefined);
    child.stderr.resume();
    return { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
  }
}
