import path from 'node:path';
import pLimit from 'p-limit';
import type { CompilerInput } from '../sources/compilation';
import { classNameOf } from '../sources/fileNames';
import type { SourceFile } from '../sources/javaType';
import { UNREADABLE, type FileOutline } from '../sources/outline';
import { GraderTrouble } from './graderTrouble';
import { ProcessEnded, ProcessSilent, type JavaProcess } from './javaProcess';

/** The compiler limits its own processor time, so only a machine that has all but stopped takes this long. */
const PATIENCE_MS = 300_000;
const TRIVIAL = { className: 'A', file: 'A.java', savedAs: 'A.java', text: 'class A {}' };
const GAVE_UP: CompileError = { message: 'the source is too large or too deeply nested for the compiler' };

export interface CompileError {
  readonly file?: string;
  readonly line?: number;
  readonly message: string;
}

export interface Compiled {
  /** In base64, by name. */
  readonly classes: Readonly<Record<string, string>>;
  readonly errors: readonly CompileError[];
}

type Answer = Partial<Compiled> & { readonly outlines?: FileOutline[]; readonly gaveUp?: true };

/** One long-lived javac for all hand-ins, since starting it costs twenty times as much as compiling a lab. */
export class Compiler {
  private process?: JavaProcess;
  private readonly inTurn = pLimit(1);

  constructor(private readonly start: () => JavaProcess) {}

  async parse(files: readonly SourceFile[]): Promise<FileOutline[]> {
    if (files.length === 0) return [];
    const inputs = files.map(({ file, text }) => ({ className: classNameOf(file), file, text }));
    const { outlines } = await this.ask('parse', inputs, inputs.length);
    if (outlines) return outlines;
    return files.length === 1 ? [UNREADABLE] : (await Promise.all(files.map((file) => this.parse([file])))).flat();
  }

  /** The first `entries` of the inputs, and those of the others that they need. */
  async compile(inputs: readonly CompilerInput[], entries: number): Promise<Compiled> {
    const { classes, errors = [] } = await this.ask('compile', inputs, entries);
    if (classes) return { classes, errors: [] };
    return { classes: {}, errors: errors.length > 0 ? errors : [GAVE_UP] };
  }

  private ask(job: 'parse' | 'compile', inputs: readonly CompilerInput[], entries: number): Promise<Answer> {
    const sources = inputs.map((input) => ({ ...input, savedAs: savedNameOf(input.file) }));
    const request = { job, sources, entries };
    return this.inTurn(async () => (await this.attempt(request)) ?? this.attemptAnew(request));
  }

  /** A request is to blame only if it also brings down a new compiler, which then compiles something else. */
  private async attemptAnew(request: object): Promise<Answer> {
    const answer = await this.attempt(request);
    if (answer) return answer;
    if (await this.attempt({ job: 'compile', sources: [TRIVIAL], entries: 1 })) return {};
    throw new GraderTrouble('The Java compiler keeps stopping. The machine may be out of memory.');
  }

  private async attempt(request: object): Promise<Answer | undefined> {
    try {
      const answer = (await (this.process ??= this.start()).ask(request, PATIENCE_MS)) as Answer;
      if (answer.gaveUp) await this.stop();
      return answer;
    } catch (error) {
      await this.stop();
      if (error instanceof ProcessSilent) throw new GraderTrouble('The Java compiler does not answer.');
      if (!(error instanceof ProcessEnded)) throw error;
      if (error.wasKilled) throw new GraderTrouble('The Java compiler was killed. The machine may be out of memory.');
      return undefined;
    }
  }

  private async stop(): Promise<void> {
    await this.process?.stop();
    this.process = undefined;
  }
}

/** Stack traces show this name. A compact source file's class gets it too, so it has to be a Java name. */
function savedNameOf(file: string): string {
  return path.posix.join(path.posix.dirname(file), `${classNameOf(file)}.java`);
}
