/** Linux's numbers, on each processor that has the call. */
type Numbers = Readonly<Partial<Record<NodeJS.Architecture, number>>>;

/**
 * They make a process or a namespace, hold memory that no limit counts, reach the grader's process group, change
 * the permissions of /dev/null (which root owns, and so does a sandbox that root starts), or expose the kernel.
 */
const REFUSED: Readonly<Record<string, Numbers>> = {
  fork: { x64: 57 },
  vfork: { x64: 58 },
  unshare: { x64: 272, arm64: 97 },
  ptrace: { x64: 101, arm64: 117 },
  memfd_create: { x64: 319, arm64: 279 },
  shmget: { x64: 29, arm64: 194 },
  semget: { x64: 64, arm64: 190 },
  msgget: { x64: 68, arm64: 186 },
  add_key: { x64: 248, arm64: 217 },
  request_key: { x64: 249, arm64: 218 },
  keyctl: { x64: 250, arm64: 219 },
  bpf: { x64: 321, arm64: 280 },
  kill: { x64: 62, arm64: 129 },
  setpriority: { x64: 141, arm64: 140 },
  chmod: { x64: 90 },
  fchmod: { x64: 91, arm64: 52 },
  fchmodat: { x64: 268, arm64: 53 },
  setxattr: { x64: 188, arm64: 5 },
  lsetxattr: { x64: 189, arm64: 6 },
  fsetxattr: { x64: 190, arm64: 7 },
  io_uring_setup: { x64: 425, arm64: 425 },
  memfd_secret: { x64: 447, arm64: 447 },
  fchmodat2: { x64: 452, arm64: 452 },
  setxattrat: { x64: 463, arm64: 463 },
};
const AUDIT_ARCH: Numbers = { x64: 0xc000003e, arm64: 0xc00000b7 };
const CLONE: Numbers = { x64: 56, arm64: 220 };
const CLONE3 = 435;
const FIRST_X32_CALL = 0x40000000;
const CLONE_THREAD = 0x10000;

const [LOAD, IF_EQUAL, IF_AT_LEAST, IF_ANY_BIT, RETURN] = [0x20, 0x15, 0x35, 0x45, 0x06];
const [CALL_NUMBER, ARCH, FIRST_ARGUMENT] = [0, 4, 16];
const [ALLOW, EPERM, ENOSYS] = [0x7fff0000, 0x50001, 0x50026];

/** Classic BPF: what to do, with which value, and how many instructions to skip if a test holds or fails. */
type Instruction = readonly [code: number, value: number, ifTrue?: number, ifFalse?: number];

/**
 * A seccomp filter that allows threads but no new process, so that the limits on one process are the limits on the
 * whole sandbox, for root too. Undefined on a processor whose calls are not listed here.
 */
export function systemCallFilter(): Buffer | undefined {
  const [arch, clone] = [AUDIT_ARCH[process.arch], CLONE[process.arch]];
  if (!arch || !clone) return undefined;
  const refused = Object.values(REFUSED).flatMap((call) => call[process.arch] ?? []);
  const answerIf = (test: number, value: number, answer: number): Instruction[] => [
    [test, value, 0, 1],
    [RETURN, answer],
  ];
  const program: Instruction[] = [
    [LOAD, ARCH],
    [IF_EQUAL, arch, 1, 0],
    [RETURN, EPERM],
    [LOAD, CALL_NUMBER],
    ...answerIf(IF_AT_LEAST, FIRST_X32_CALL, EPERM),
    // A filter cannot read its flags. Told that there is no such call, the C library uses clone.
    ...answerIf(IF_EQUAL, CLONE3, ENOSYS),
    ...refused.flatMap((call) => answerIf(IF_EQUAL, call, EPERM)),
    [IF_EQUAL, clone, 1, 0],
    [RETURN, ALLOW],
    [LOAD, FIRST_ARGUMENT],
    ...answerIf(IF_ANY_BIT, CLONE_THREAD, ALLOW),
    [RETURN, EPERM],
  ];
  return Buffer.concat(program.map(encode));
}

function encode([code, value, ifTrue = 0, ifFalse = 0]: Instruction): Buffer {
  const bytes = Buffer.from([code, 0, ifTrue, ifFalse, 0, 0, 0, 0]);
  bytes.writeUInt32LE(value, 4);
  return bytes;
}
