/**
 * What a probe has sent, as a tree with a branch for each reply that it was given. Chance and clocks are the grader's,
 * so the same replies lead to the same messages, and nothing needs to be run twice.
 */
export class Recording<Sent> {
  /** Absent until a run has come this far. */
  sent?: Sent;
  private readonly branches = new Map<string, Recording<Sent>>();

  after(reply: unknown): Recording<Sent> {
    const key = JSON.stringify(reply ?? null);
    const branch = this.branches.get(key) ?? new Recording<Sent>();
    this.branches.set(key, branch);
    return branch;
  }
}
