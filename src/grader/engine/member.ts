import { say, type Message } from '../../messages/message';

/** A method, constructor or field of a student's class, as java/harness/jvm/Json.java describes it. */
export interface Member {
  readonly name: string;
  /** As "Die.roll()" or "Die.sides". */
  readonly label: string;
  /** Absent for a field. */
  readonly parameters?: number;
  readonly isStatic: boolean;
  readonly isPrivate: boolean;
}

export function isField({ parameters }: Member): boolean {
  return parameters === undefined;
}

/** What to say of a method that has another name than the handout's, or more parameters. */
export function unlikeHandout(method: Member, name: string, parameters = 0): Message | false {
  const alike = method.name === name && (method.parameters ?? 0) <= parameters;
  return !alike && say('java.otherSignature', { method: method.label, name });
}

export function getterTakes({ label, parameters }: Member): Message | false {
  return !!parameters && say('java.getterTakes', { method: label });
}
