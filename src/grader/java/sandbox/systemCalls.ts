/** The numbers of Linux's system calls on one processor, and its AUDIT_ARCH. */
interface CallTable {
  readonly arch: number;
  readonly clone: number;
  /**
   * They make a process or a namespace, hold memory that no limit counts, reach the grader's process group, change
   * the permissions of /dev/null (which root owns, and so does a sandbox that root starts), or expose the kernel.
   */
  readonly refused: Readonly<Record<string, number>>;
}

const EVERYWHERE = { io_uring_setup: 425, memfd_secret: 447, fchmodat2: 452, setxattrat: 463 };
const TABLES: Partial<Record<NodeJS.Architecture, CallTable>> = {
  x64: {
    arch: 0xc000003e,
    clone: 56,
    refused: {
      ...EVERYWHERE,
      fork: 57,
      vfork: 58,
      unshare: 272,
      ptrace: 101,
      memfd_create: 319,
      shmget: 29,
      semget: 64,
      msgget: 68,
      add_key: 248,
      request_key: 249,
      keyctl: 250,
      bpf: 321,
      kill: 62,
      setpriority: 141,
      chmod: 90,
      fchmod: 91,
      fchmodat: 268,
      setxattr: 188,
      lsetxattr: 189,
      fsetxattr: 190,
    },
  },
  arm64: {
    arch: 0xc00000b7,
    clone: 220,
    refused: {
      ...EVERYWHERE,
      unshare: 97,
      ptrace: 117,
      memfd_create: 279,
      shmget: 194,
      semget: 190,
      msgget: 186,
      add_key: 217,
      request_key: 218,
      keyctl: 219,
      bpf: 280,
      kill: 129,
      setpriority: 140,
      fchmod: 52,
      fchmodat: 53,
      setxattr: 5,
      lsetxattr: 6,
      fsetxattr: 7,
    },
  },
};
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
  const table = TABLES[process.arch];
  if (!table) return undefined;
  const answerIf = (test: number, value: number, answer: number): Instruction[] => [
    [test, value, 0, 1],
    [RETURN, answer],
  ];
  const program: Instruction[] = [
    [LOAD, ARCH],
    [IF_EQUAL, table.arch, 1, 0],
    [RETURN, EPERM],
    [LOAD, CALL_NUMBER],
    ...answerIf(IF_AT_LEAST, FIRST_X32_CALL, EPERM),
    // A filter cannot read its flags. Told that there is no such call, the C library uses clone.
    ...answerIf(IF_EQUAL, CLONE3, ENOSYS),
    ...Object.values(table.refused).flatMap((call) => answerIf(IF_EQUAL, call, EPERM)),
    [IF_EQUAL, table.clone, 1, 0],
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
