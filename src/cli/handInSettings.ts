import { readRubric } from '../course/rubric/readRubric';
import type { HandInSettings } from '../services/handIns/intake';
import { gradeSettingsOf } from './gradeSettings';
import type { GradingOptions } from './gradingOptions';

export interface HandInOptions extends GradingOptions {
  readonly handIns?: true;
  readonly courseKey?: string;
  readonly rubric?: string;
  readonly keepSource?: boolean;
}

export function handInSettingsOf(options: HandInOptions): HandInSettings {
  const { lab, rubric: file, courseKey, keepSource = false } = options;
  const rubric = file === undefined ? undefined : readRubric(file, lab).rubric;
  return {
    grading: { ...gradeSettingsOf(options), protection: 'sandbox' },
    lab: rubric?.lab ?? lab,
    rubric,
    courseKey,
    keepSource,
  };
}
