import type { Phrase } from '../catalogue';

/** "Check my lab". A check costs nothing, and an attempt is what a student hands in for a mark. */
export const CHECK_PAGE = {
  'check.title': 'Check my lab',
  'check.language': 'Language',
  'check.loading': 'Loading…',
  'check.retry': 'Try again',
  'check.again': 'Check again',
  'check.ready':
    '{lab, select, dice {Is your dice lab ready?} turtles {Is your turtles lab ready?} other {Is your lab ready?}}',
  'check.intro': 'The referee compiles your code, tries each requirement of the handout, and shows you what to fix.',
  'check.ownLink': 'This page is for {name}. Check as often as you like: only what you hand in counts for your mark.',
  'check.keepsFiles': 'Your teacher can see your name and your feedback, and keeps your files.',
  'check.deletesFiles':
    'Your teacher can see your name and your feedback. Files that you check are deleted afterwards, except for the lines that the feedback quotes.',

  'form.title': 'Your lab',
  'form.name': 'Your name or student id',
  'form.key': 'Course key',
  'form.check': 'Check it',
  'form.handIn': 'Hand it in',
  'form.handInChecked': 'Hand in these files',
  'form.onlyChecked': 'This is only a check. To count for your mark, the files must be handed in.',
  'form.sending': 'Sending…',

  'files.drop': 'Drop a folder, a zip or some .java files here',
  'files.chosen': '{count, plural, one {# file} other {# files}} chosen',
  'files.choose': 'Choose files',
  'files.chooseFolder': 'Choose a folder',
  'files.remove': 'Remove {path}',
  'files.removeAll': 'Remove all',
  'files.none': 'Choose your files first.',
  'files.noJava': 'There is no .java file or zip in that.',
  'files.changed': '{path} has changed. Choose it again, or remove it.',

  'queue.received': 'Received',
  'queue.queued': 'In the queue',
  'queue.running': 'Being checked',
  'queue.feedback': 'Feedback',
  'queue.checking': 'Checking your lab…',
  'queue.place': 'You are number {place} in the queue',
  'queue.next': 'You are next',
  'queue.keepsPlace': 'Your feedback will appear here. You keep your place if you reload this page or come back to it.',
  'queue.stillTrying': 'The referee does not answer. Trying again…',
  'queue.failed': 'The referee had trouble of its own, which says nothing about your work. Please send it again.',

  'frame.title': 'Your feedback',
  'frame.open': 'Open the feedback by itself, to save or print it',
  'frame.failed': 'Your feedback could not be fetched.',

  'earlier.checks': 'Your earlier checks',
  'earlier.points': '{mark, number} / {maxPoints, number}',
  'earlier.mark': '{mark}',
  'earlier.noMark': 'No mark',
  'earlier.forget': 'Forget me on this computer',
  'earlier.attempts': 'What you have handed in',
  'earlier.noAttempt': 'You have handed in nothing yet.',
  'earlier.attempt': 'Attempt {number}',
  'earlier.counts': 'counts',
  'earlier.late': 'late',
  'earlier.handedIn': 'Your files are handed in, as attempt {number}.',

  'refusal.noAnswer': 'The referee did not answer. Try again.',
  'refusal.wrongKey': 'That is not the course key. Ask your teacher for it.',
  'refusal.badLink':
    'This link is incomplete, or no longer works. Open it again from your course, or ask your teacher.',
  'refusal.closed': 'This referee does not take hand-ins.',
  'refusal.tooLarge':
    'That is too much to send. Choose the folder or the .java files themselves, not a zip with libraries.',
  'refusal.busy': 'The referee is busy. Try again in a minute.',
  'refusal.tooMuchToday': 'Too much has been sent today. Try again later, or tell your teacher.',
  'refusal.full': 'The referee has no room for more files. Tell your teacher.',
  'refusal.notFound': 'There is no such hand-in. It may have been erased, or the link may be incomplete.',
  'refusal.other': 'That did not work: {detail}',
} as const;

export type CheckPhrase = Phrase<typeof CHECK_PAGE>;
