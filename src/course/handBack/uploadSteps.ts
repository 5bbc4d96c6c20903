import type { ClassMarking } from '../record/classMarking';
import { BY_HAND, type Unreached } from './deliveries';

/** Each platform's steps, with the file that a step is for. */
const STEPS = {
  Canvas: [
    { file: 'gradebook', text: 'In Grades, import gradebook.csv.' },
    { file: 'feedback', text: 'On the assignment\'s page, give feedback.zip to "Re-Upload Submissions".' },
  ],
  Moodle: [
    {
      text: 'In the assignment\'s settings, turn on the feedback types "Offline grading worksheet" and "Feedback files".',
    },
    {
      file: 'gradebook',
      text: 'First the marks: give gradebook.csv to "Upload grading worksheet". Moodle skips a row whose grade or feedback has changed since the sheet was downloaded, so after any upload, start again from a new sheet.',
    },
    { file: 'feedback', text: 'Last, give feedback.zip to "Upload multiple feedback files in a zip".' },
  ],
};

/** What to do with the output, in the order that works. None, unless it is for Canvas or Moodle. */
export function uploadSteps({ marked, gradebook, unreached }: ClassMarking): string[] {
  const platform = gradebook?.platform ?? marked.platform;
  if (platform !== 'Canvas' && platform !== 'Moodle') return [];
  const steps = STEPS[platform]
    .filter(({ file }) => file !== 'gradebook' || gradebook)
    .filter(({ file }) => file !== 'feedback' || marked.platform === platform)
    .map(({ text }) => text);
  const byHand = `Pass on the pages in the folder "${BY_HAND}" of feedback.zip yourself, as ${platform} skips them.`;
  return unreached.some(({ feedbackObstacle }) => feedbackObstacle) ? [...steps, byHand] : steps;
}

export function unreachedLine({ id, names, lacksMark, feedbackObstacle }: Unreached): string {
  const who = names.join(' and ');
  const lacks = [
    lacksMark && 'No mark: see "Needs a look".',
    feedbackObstacle && `No feedback file. ${feedbackObstacle}`,
  ];
  return `${who}${id === who ? '' : ` (${id})`}: ${lacks.filter(Boolean).join(' ')}`;
}
