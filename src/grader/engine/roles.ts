import { groupBy } from '../../support/groupBy';
import { unitsOf, usesAmong } from '../java/sources/compilation';
import { distance, isChosenBy, laterFirst, oldness, successorOf } from '../java/sources/copies';
import type { JavaType, Unit } from '../java/sources/javaType';

/** A class that a lab asks for. */
export interface Role {
  readonly title: string;
  /** How much the type looks like this role; 0 if it is no candidate. */
  likeness(type: JavaType): number;
  /** An earlier role of the lab, whose class uses this one. */
  readonly near?: Role;
  /** Paths where a namesake is likely to belong to another part of the lab. */
  readonly elsewhere?: RegExp;
}

export type AssignedRoles = ReadonlyMap<Role, JavaType>;

export interface RoleChoice {
  readonly roles: AssignedRoles;
  /** The other candidates for each role, the best first. */
  readonly passedOver: ReadonlyMap<Role, readonly JavaType[]>;
}

const TEST_NAME = /^Test(?!\p{Ll}{3})|Test(s|er|Case)?$/u;
const TEST_LIBRARY = /^(org\.junit|junit|org\.testng)\./;

/** Picks the class for each role. One that matches an entry of `choices` goes before all others. */
export function assignRoles(
  roles: readonly Role[],
  types: readonly JavaType[],
  choices: readonly string[],
): RoleChoice {
  const assigned = new Map<Role, JavaType>();
  const passedOver = new Map<Role, JavaType[]>();
  const isChosen = (type: JavaType): boolean => choices.some((choice) => isChosenBy(type, choice));
  const current = currentTypes(types, choices);
  const unitsUsedBy = usesAmong(unitsOf(types), choices);
  const usedBy = (users: readonly JavaType[]): Set<Unit> => new Set(users.flatMap(({ unit }) => unitsUsedBy(unit)));
  const played = usedBy(current.filter((type) => type.main));
  const own = types.filter(
    (type) => type.concrete && (isChosen(type) || (isOwn(type) && !TEST_NAME.test(type.unit.simpleName))),
  );

  for (const role of roles) {
    const user = role.near && assigned.get(role.near);
    const used = usedBy(user ? [user] : []);
    const merits = (type: JavaType): number[] => [
      Number(isChosen(type)),
      Number(current.includes(type)),
      -oldness(type.unit),
      role.likeness(type),
      Number(used.has(type.unit)),
      user ? -distance(user.unit, type.unit) : 0,
      -Number(role.elsewhere?.test(type.file) ?? false),
      Number(played.has(type.unit)),
    ];
    const [taken, ...others] = own
      .filter((type) => role.likeness(type) > 0)
      .sort(
        (a, b) =>
          compareMerits(merits(b), merits(a)) ||
          laterFirst(a.unit, b.unit) ||
          compareMerits(plainness(b), plainness(a)),
      );
    if (taken) assigned.set(role, taken);
    passedOver.set(role, others);
  }
  return { roles: assigned, passedOver };
}

/** The student's own types, without unit tests and copies that a later one replaces. */
export function currentTypes(types: readonly JavaType[], choices: readonly string[]): JavaType[] {
  const copies = groupBy(unitsOf(types), (unit) => unit.qualifiedName);
  const isReplaced = (unit: Unit): boolean => !!successorOf(unit, copies.get(unit.qualifiedName) ?? [], choices);
  return types.filter((type) => isOwn(type) && !isReplaced(type.unit));
}

/** The service's client, which a student may have in the project, has a Player and a Game of its own. */
function isOwn({ unit }: JavaType): boolean {
  const isClient = unit.simpleName === 'Referee' && unit.names.has('HttpClient');
  return !isClient && !unit.source.imports.some(({ name }) => TEST_LIBRARY.test(name) && usesTests(unit));
}

/** An editor may have added a stray import. */
function usesTests({ names }: Unit): boolean {
  return names.has('Test') || names.has('ParameterizedTest') || names.has('TestCase');
}

function plainness({ file, simpleName }: JavaType): number[] {
  return [-file.split('/').length, Number(`/${file}`.endsWith(`/${simpleName}.java`))];
}

function compareMerits(a: readonly number[], b: readonly number[]): number {
  return a.map((merit, index) => merit - (b[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
}
