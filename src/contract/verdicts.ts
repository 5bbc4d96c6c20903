/** `invalid` means that nothing could be checked. */
export type Verdict = 'pass' | 'fail' | 'invalid';

/** The verdict on one trace, or on one required scenario. */
export interface CheckResult {
  /** The trace's name, else its scenario, else its position. */
  name: string;
  verdict: Verdict;
  /**
   * The first wrong step, from 1. Absent if the fault is in the setup.
   * @isInt
   */
  step?: number;
  /** A sentence for the student. */
  message: string;
  /** On a pass: where the program departs from a ruling, and how many steps went unchecked. */
  note?: string;
  /** On a failure: the key whose value is wrong, such as scores or rolls. */
  key?: string;
  /** On a failure: what the rules give. */
  expected?: unknown;
  /** On a failure: what the trace says. */
  actual?: unknown;
  /** The scenario that the trace follows. */
  scenario?: string;
  /** True if nothing was handed in for this. */
  missing?: boolean;
  /** True if the trace is outside the required set, and so carries no point. */
  extra?: boolean;
}

/** @example {"passed": false, "results": [{"name": "my bust", "verdict": "fail", "step": 2, "key": "pot", "expected": 0, "actual": 7, "message": "Step 2: the pot should be 0, but yours is 7."}]} */
export interface CheckOutcome {
  /** True if every verdict is pass. */
  passed: boolean;
  results: CheckResult[];
}

/** @example {"verdict": "fail", "message": "Roll 3 is 0, but a die with 6 sides shows 1 to 6."} */
export interface DieCheckResult {
  verdict: Verdict;
  /** Says which face is off, or how many rolls are needed. */
  message: string;
}

/** One line of a console session: what the program printed, what was typed, what a die showed, or what was due. */
export interface TranscriptLine {
  readonly kind: 'printed' | 'typed' | 'rolled' | 'expected';
  readonly text: string;
}
