import { classesGradedAsOne } from '../../../course/classesGradedAsOne';
import { classSummary } from '../../../course/classSummary';
import { gradeSubmissions, type GradedSubmission } from '../../../course/gradeSubmissions';
import { markClass } from '../../../course/markClass';
import { criteriaOf, defaultRubric } from '../../../course/rubric/rubric';
import { worded } from '../../../grader/grader';
import { classReport } from '../../../output/formats/classReport';
import { codePagesTaken, requireChoicesMatched, type Outcome, type Run } from './run';

const NO_LAB = 'No hand-in shows which lab this is, so nothing was marked. Give --lab.';

/** Grades and reports, and keeps nothing. */
export async function gradeWithoutRecord(run: Run): Promise<Outcome> {
  const { inputs, options } = run;
  const wantsMarks = inputs.download.isClass || options.rubric !== undefined || options.out !== undefined;
  let graded = await gradeAll(run, wantsMarks);
  if (await inputs.readFor(graded[0]?.lab)) graded = await gradeAll(run, wantsMarks);
  const { download, files } = inputs;
  const lab = graded[0]?.lab;
  const uses = graded.map(({ submission, reader }) => ({ name: submission.student.name, uses: reader.uses }));
  const unsorted = graded.filter(({ submission }) => download.platform === 'folders' || submission.typedPath);
  const warnings = [...classesGradedAsOne(unsorted), ...download.warnings, ...codePagesTaken(uses, files.reader)];
  if (!wantsMarks || !lab) {
    const students = graded.map((each) => {
      const { results, notes } = worded(each);
      return { name: each.submission.student.name, results, notes };
    });
    return { report: { students }, warnings: wantsMarks ? [...warnings, NO_LAB] : warnings };
  }
  const marked = markClass(graded, files.rubric ?? defaultRubric(lab), download, options.assignment);
  const report = classReport(marked, { weighted: options.rubric !== undefined });
  return { report, summary: classSummary({ marked }), warnings };
}

async function gradeAll({ inputs, workshop, grader }: Run, oneLab: boolean): Promise<GradedSubmission[]> {
  const { settings, signal } = workshop;
  const { rubric } = inputs.files;
  const { submissions } = inputs.download;
  const criteria = rubric ? criteriaOf(rubric) : {};
  // One more than the grader works on, so that the next hand-in is unpacked meanwhile.
  const grading = { grader, jobs: settings.jobs + 1, criteria, language: rubric?.language, oneLab, signal };
  const graded = await workshop.withProgress(submissions.length, (onProgress) =>
    gradeSubmissions(submissions, { ...grading, onProgress }),
  );
  requireChoicesMatched(settings, graded);
  return graded;
}
