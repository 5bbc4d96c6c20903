import pLimit from 'p-limit';
import { say, type Message } from '../../../messages/message';
import type { HandInFile } from '../sources/handInFile';
import { placeOf, type JavaType } from '../sources/javaType';
import type { Compiled } from './compiler';
import { GraderTrouble } from './graderTrouble';
import { ProcessEnded, ProcessSilent, type JavaProcess } from './javaProcess';
import { Recording } from './recording';

/** The harness gives up a probe after 6 such limits of processor time. This is for a JVM too broken to do even that. */
const LIMITS_BEFORE_KILLING = 60;
const LEAST_PATIENCE_SECONDS = 300;

const FROZEN: Stopped = { status: 'blocked', ending: 'halt', message: say('java.froze') };

/** A type, compiled with all that it uses. */
export interface Program extends Compiled {
  readonly entry: JavaType;
  readonly types: readonly JavaType[];
}

export interface ProbeOptions {
  readonly input?: unknown;
  /** For the student's chance; that of the settings if absent. */
  readonly seed?: number;
  /** Replies to the probe's Channel.ask. */
  answer?(question: unknown): unknown;
}

export type Outcome<T> = { readonly status: 'completed'; readonly observations: T } | Stopped;

export interface Stopped {
  readonly status: 'blocked';
  readonly message: Message;
  /** What ended the JVM, if anything did. */
  readonly ending?: 'loop' | 'memory' | 'output' | 'exit' | 'halt';
  /** The method that was called, and where it is. */
  readonly method?: string;
  readonly file?: string;
  readonly line?: number;
  /** What the student's code threw on valid input, with its own part of the stack, innermost first. */
  readonly thrown?: { readonly text: string; readonly stack: readonly { type: string; line: number }[] };
}

/** As java/harness/Runner.java sends it. `called` is like lab.Die#roll. */
type Last<T> = Outcome<T> & { called?: string };
type Reply<T> = Last<T> | { status?: undefined; question?: unknown };

/** Hashes of the probe's questions before this message, and with it. */
type Sent<T> = Reply<T> & { readonly hashBefore: number; readonly hashAfter?: number };

/** Kept from one attempt at a hand-in to the next. */
export interface JvmHistory {
  /** Whether one of its JVMs has died without a word. */
  hasDied: boolean;
  /** Whether a program has answered the same input in two ways, as one does that saves a file. */
  hasVaried: boolean;
}

export interface JvmSettings {
  start(): JavaProcess;
  readonly seed: number;
  /** For one call into the student's code. */
  readonly timeoutSeconds: number;
  readonly history: JvmHistory;
  readonly resources: readonly HandInFile[];
}

/** Runs one hand-in's probes in turn, in one JVM. A probe that brings it down costs only itself. */
export class StudentJvm {
  private process?: JavaProcess;
  private loaded: Program['classes'][] = [];
  private readonly knownLoops: string[] = [];
  private readonly recordings = new Map<Program, Recording<Sent<unknown>>>();
  private freezes = false;
  private readonly inTurn = pLimit(1);

  /** Starts at once, so that it is up when the hand-in is compiled. */
  constructor(private readonly settings: JvmSettings) {
    this.process = settings.start();
  }

  observe<T>(program: Program, probe: string, options: ProbeOptions = {}): Promise<Outcome<T>> {
    return this.inTurn(() => this.run<T>(program, probe, options));
  }

  async stop(): Promise<void> {
    const { process } = this;
    this.process = undefined;
    this.loaded = [];
    await process?.stop();
  }

  private async run<T>(program: Program, probe: string, options: ProbeOptions): Promise<Outcome<T>> {
    if (this.freezes) return FROZEN;
    const patience = Math.max(LEAST_PATIENCE_SECONDS, this.settings.timeoutSeconds * LIMITS_BEFORE_KILLING);
    const deadline = performance.now() + patience * 1000;
    let recording = this.recordingOf(program).after([probe, options.input, options.seed ?? this.settings.seed]);
    let hash = 0;
    let isRunning = false;
    const replies: unknown[] = [];
    try {
      for (;;) {
        if (!recording.sent) {
          // The probe starts only when the recording runs out, and catches up by itself.
          const request = isRunning ? replies.at(-1) : { ...this.requestFor(program, probe, options), replies };
          recording.sent = await this.exchange(request, hash, deadline);
          isRunning = true;
        }
        const { hashBefore, hashAfter = 0, ...message } = recording.sent as Sent<T>;
        if (message.status !== undefined) return outcomeOf(message, program);
        hash = hashAfter;
        replies.push(options.answer?.(message.question));
        recording = recording.after(replies.at(-1));
      }
    } catch (error) {
      await this.stop();
      if (error instanceof ProcessEnded) return this.blame(error, program);
      throw error;
    }
  }

  private async exchange(request: unknown, hash: number, deadline: number): Promise<Sent<unknown>> {
    const process = (this.process ??= this.settings.start());
    const message = (await process.ask(request, Math.max(1, deadline - performance.now()))) as Sent<unknown>;
    const { history } = this.settings;
    if (message.hashBefore !== hash && !history.hasVaried) {
      history.hasVaried = true;
      throw new GraderTrouble('A program did not do the same as the last time.');
    }
    if (message.status === 'blocked' && message.ending) await this.stop();
    if (message.status === 'blocked' && message.ending === 'loop' && message.called)
      this.knownLoops.push(message.called);
    return message;
  }

  private recordingOf(program: Program): Recording<Sent<unknown>> {
    const recording = this.recordings.get(program) ?? new Recording();
    if (!this.settings.history.hasVaried) this.recordings.set(program, recording);
    return recording;
  }

  private requestFor({ classes, entry }: Program, probe: string, { input, seed }: ProbeOptions): object {
    const isFirst = this.loaded.length === 0;
    const isNew = !this.loaded.includes(classes);
    if (isNew) this.loaded.push(classes);
    return {
      probe,
      input,
      seed: seed ?? this.settings.seed,
      className: entry.binaryName,
      program: this.loaded.indexOf(classes),
      classes: isNew ? classes : undefined,
      resources: isFirst ? Object.fromEntries(this.settings.resources.map(inBase64)) : undefined,
      knownLoops: this.knownLoops,
    };
  }

  /** A JVM's death is the program's doing only if it happens again, and the machine cannot have killed it. */
  private blame(ending: ProcessEnded, { types }: Program): Stopped {
    if (ending.wasKilled && !types.some(({ unit }) => unit.names.has('halt'))) {
      throw new GraderTrouble(`Java was killed during a check (${ending.message}). The machine may be out of memory.`);
    }
    const { history } = this.settings;
    if (!history.hasDied) {
      history.hasDied = true;
      throw new GraderTrouble(`Java stopped in the middle of a check (${ending.message}).`);
    }
    this.freezes = ending instanceof ProcessSilent;
    if (this.freezes) return FROZEN;
    const { status } = ending;
    const message = status === undefined ? say('java.garblesAnswers') : say('java.endedProcess', { status });
    return { status: 'blocked', ending: 'halt', message };
  }
}

function outcomeOf<T>({ called, ...outcome }: Last<T>, { types }: Program): Outcome<T> {
  if (outcome.status === 'completed') return outcome;
  const [className, method] = called?.split('#') ?? [];
  const type = types.find(({ binaryName }) => binaryName === className);
  return { ...outcome, method, ...(type && placeOf(type, method)) };
}

function inBase64({ path, bytes }: HandInFile): [string, string] {
  return [path, Buffer.from(bytes).toString('base64')];
}
