import { GradingService } from '../../services/gradingService';
import type { Services } from '../../services/services';
import { GradingController } from '../controllers/gradingController';
import type { Metrics } from '../metrics';
import { readContract } from '../openApi';
import { RequestValidator } from '../requestValidator';
import { methodOf } from '../route';
import { jsonText } from '../send';

const contract = readContract();
const validator = new RequestValidator(contract);
const operations = Object.values(contract.paths).flatMap((methods) => Object.values(methods));
const bodyChecks = new Map(operations.map((operation) => [operation.operationId, validator.body(operation)]));

// Grading keeps nothing, so a thread can have its own service, and needs no other.
const controller = new GradingController({ grading: new GradingService() } as Services, {} as Metrics);

export function answerCheck(operationId: string, body: unknown): string {
  bodyChecks.get(operationId)?.(body);
  const result = methodOf(controller, operationId)(body);
  return typeof result === 'string' ? result : jsonText(result);
}
