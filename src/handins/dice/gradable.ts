import { readFileSync } from 'node:fs';
import { packageFile } from '../../support/packageFiles';
import { outline, type JavaType } from '../sources/outline';

export const GRADABLE = 'Gradable';

/** Adds the teacher's interface beside `entry`, for a student who implemented it but did not hand it in. */
export function withGradable(types: readonly JavaType[], entry: JavaType): readonly JavaType[] {
  if (types.some((type) => type.simpleName === GRADABLE)) return types;
  const file = `${GRADABLE}.java`;
  const { packageName } = entry.unit;
  const packageLine = packageName === '' ? '' : `package ${packageName}; `;
  return [...types, ...outline(file, packageLine + readFileSync(packageFile('java', 'handout', file), 'utf8'))];
}
