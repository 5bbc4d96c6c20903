import type { Judgement, NoteKind } from './lab';

/** Texts by their kind's code. A kind without a text does not apply. */
export type Notes<Code extends string> = Partial<Record<Code, string | false | undefined>>;

export function noteKindsFrom(descriptions: Record<string, string>): NoteKind[] {
  return Object.entries(descriptions).map(([code, description]) => ({ code, description }));
}

export function noted<J extends Judgement>(judgement: J, notes: Notes<string>): J {
  const applying = Object.entries(notes).filter(([, text]) => text);
  if (applying.length === 0) return judgement;
  return {
    ...judgement,
    note: [judgement.note ?? [], ...applying.map(([, text]) => text)].flat().join(' '),
    noteCodes: [...new Set([...(judgement.noteCodes ?? []), ...applying.map(([code]) => code)])],
  };
}
