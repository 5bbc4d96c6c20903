import { messageOf } from '../support/userError';

interface DriverCause {
  originalCode?: string;
  originalMessage?: string;
}

interface WrappedError {
  code?: string;
  cause?: DriverCause;
  meta?: { driverAdapterError?: { cause?: DriverCause } };
}

/** The engine's own code and message, from wherever Prisma and its adapter have put them. */
export function driverFault(error: unknown): { code: string; message: string } {
  const wrapped = (error ?? {}) as WrappedError;
  const cause = wrapped.meta?.driverAdapterError?.cause ?? wrapped.cause;
  return {
    code: cause?.originalCode ?? wrapped.code ?? '',
    message: cause?.originalMessage ?? messageOf(error).trim().split('\n').at(-1) ?? '',
  };
}
