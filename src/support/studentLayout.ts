/** What `--students` counts as one student. */
export const STUDENT_LAYOUTS = ['auto', 'folders', 'subfolders', 'files'] as const;
export type StudentLayout = (typeof STUDENT_LAYOUTS)[number];
