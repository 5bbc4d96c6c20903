import { printable } from '../output/formats/text';
import { counted, grouped } from '../support/words';
import { unreachedLine, uploadSteps } from './handBack/uploadSteps';
import type { ClassMarking } from './record/classMarking';
import type { MarkedStudent, StudentMark } from './markedClass';

const MAX_LISTED = 30;

const STATUS_WORDS: Record<StudentMark['status'], string> = {
  marked: 'marked',
  undecided: 'left blank for you to decide',
  missing: 'with no files',
};

/** What the teacher must know before uploading anything. */
export function classSummary({ marked, gradebook }: Pick<ClassMarking, 'marked' | 'gradebook'>): string {
  const { title, platform, students, nonSubmitters } = marked;
  const tallies = Object.entries(STATUS_WORDS).flatMap(([status, words]) => {
    const count = students.filter(({ mark }) => mark.status === status).length;
    return count > 0 ? [`${grouped(count)} ${words}`] : [];
  });
  const empty = students.filter(({ mark }) => mark.status === 'missing');
  const lines = [
    `${title}: ${counted(students.length, 'hand-in')} from ${platform === 'folders' ? 'your folders' : platform}, ${tallies.join(', ')}.`,
    ...(gradebook ? [`The gradebook has ${counted(gradebook.filledRows, 'mark')} filled in.`] : []),
    ...section('Needs a look', students.filter(({ needsLook }) => needsLook.length > 0).map(lookLine)),
    ...section('No hand-in', [...empty.map(({ name }) => `${name} (no files)`), ...nonSubmitters]),
  ];
  return `${lines.map(printable).join('\n')}\n`;
}

/** How to upload the output, and everyone whom that will not reach. */
export function uploadSummary(marking: ClassMarking): string {
  const steps = uploadSteps(marking).map((step, index) => `${index + 1}. ${step}`);
  const lines = [
    ...section('To upload', steps),
    ...section('The upload will not reach', marking.unreached.map(unreachedLine), Infinity),
  ];
  return lines.map((line) => `${printable(line)}\n`).join('');
}

function lookLine({ id, name, needsLook }: MarkedStudent): string {
  return `${name}${id === name ? '' : ` (${id})`}: ${needsLook.map(({ message }) => message).join(' ')}`;
}

function section(heading: string, items: readonly string[], most = MAX_LISTED): string[] {
  if (items.length === 0) return [];
  const more = items.length > most ? [`… and ${grouped(items.length - most)} more.`] : [];
  return ['', `${heading}:`, ...[...items.slice(0, most), ...more].map((item) => `  ${item}`)];
}
