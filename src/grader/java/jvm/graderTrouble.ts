/** Something went wrong on the grader's side. It is tried again or reported as that, and never becomes a mark. */
export class GraderTrouble extends Error {}
