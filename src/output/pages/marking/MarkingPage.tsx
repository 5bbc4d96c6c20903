import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { AccessView, AssignmentView } from '../../../contract/assignments';
import type { CommentList } from '../../../contract/decisions';
import type { PairList, StudentView } from '../../../contract/marking';
import { Alert } from '../../../web/common/Page';
import type { ClassData } from '../report/classData';
import { Masthead } from '../report/Masthead';
import { Report } from '../report/Report';
import { useLoaded } from '../report/useLoaded';
import { studentPath, type Api } from './api';
import { LiveClass, type LiveState } from './liveClass';
import { MarkingContext } from './markingContext';
import { CourseStep, NextStep } from './NextStep';
import { MarkingPanel } from './student/MarkingPanel';
import { Toast } from './Toast';
import { FILES, Toolbar } from './Toolbar';
import { useDrafts } from './useDraft';

export function MarkingPage({ api, access, isAdmin }: { api: Api; access: AccessView; isAdmin: boolean }): VNode {
  const [state, setState] = useState<LiveState>();
  const [live] = useState(() => new LiveClass(api, setState));
  useLayoutEffect(() => {
    const following = new AbortController();
    void live.follow(following.signal);
    return () => following.abort();
  }, []);

  const { assignment, outage } = state ?? {};
  if (state && assignment && !outage?.isFinal)
    return <LiveReport live={live} state={state} assignment={assignment} access={access} isAdmin={isAdmin} />;
  return (
    <div class="lobby">
      <Masthead title={access.title} />
      <main>{outage ? <Alert>{outage.text}</Alert> : <p class="loading">Loading…</p>}</main>
    </div>
  );
}

interface LiveReportProps {
  live: LiveClass;
  state: LiveState;
  assignment: AssignmentView;
  access: AccessView;
  isAdmin: boolean;
}

function LiveReport({ live, state, assignment, access, isAdmin }: LiveReportProps): VNode {
  const { api } = live;
  const { students, outage, sent } = state;
  const drafts = useDrafts();
  const isNew = students.length === 0 && assignment.course === undefined;
  const [panel, setPanel] = useState(access.role === 'teacher' && isNew ? FILES : undefined);
  const isReady = assignment.status === 'ready';
  // Comparing the class is much work, and only new attempts change the outcome.
  const attempts = isReady ? students.reduce((sum, { attempt }) => sum + attempt, 0) : 0;
  const pairs = useLoaded(async () => (attempts > 0 ? api.json<PairList>('/pairs') : undefined), [attempts]).value
    ?.pairs;
  const used = useLoaded(() => api.json<CommentList>('/comments'), [isReady && assignment.version, state.undoable]);

  const data = useMemo(
    (): ClassData => ({
      ...assignment,
      students,
      pairs,
      warnings: [
        ...new Set([sent, assignment.rounds.at(-1), assignment.sheet].flatMap((each) => each?.warnings ?? [])),
      ],
      readWork: (id) => api.json<StudentView>(studentPath(id)),
    }),
    [assignment, students, pairs, sent],
  );
  const marking = { api, live, access, assignment, students, drafts, comments: used.value?.comments ?? [] };
  const tools = <Toolbar isAdmin={isAdmin} isOffline={outage !== undefined} open={panel} onOpen={setPanel} />;
  return (
    <MarkingContext.Provider value={marking}>
      <Report data={data} Panel={MarkingPanel} tools={tools}>
        {assignment.course !== undefined && <CourseStep onOpen={setPanel} />}
        <NextStep onOpen={setPanel} />
      </Report>
      <Toast live={live} state={state} />
    </MarkingContext.Provider>
  );
}
