import { Waiters } from '../waiters';
import { AssignmentService, type Shared } from './assignmentService';
import { DecisionService } from './decisionService';
import { HandBackService } from './handBackService';
import { LinkService } from './linkService';
import { RoundService } from './roundService';
import { Settler } from './settler';
import { StudentService } from './studentService';

/** All that is done to an assignment, whether by the routes or by `referee grade --out`. */
export interface AssignmentServices {
  readonly assignments: AssignmentService;
  readonly rounds: RoundService;
  readonly students: StudentService;
  readonly decisions: DecisionService;
  readonly handBack: HandBackService;
  readonly links: LinkService;
  readonly settler: Settler;
  readonly polls: Shared['polls'];
}

export function assignmentServices(given: Omit<Shared, 'settler' | 'polls'>): AssignmentServices {
  const own = {
    settler: new Settler(given.books, given.paperwork),
    polls: new Waiters((ids) => given.books.progressOfEach(ids)),
  };
  const shared = { ...given, ...own };
  return {
    ...own,
    assignments: new AssignmentService(shared),
    rounds: new RoundService(shared),
    students: new StudentService(shared),
    decisions: new DecisionService(shared),
    handBack: new HandBackService(shared),
    links: new LinkService(shared),
  };
}
