import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Services } from '../services/services';

export class Metrics {
  private readonly registry = new Registry();
  private readonly durations = new Histogram({
    name: 'referee_request_duration_seconds',
    help: 'Time to answer, by operation and status',
    labelNames: ['operation', 'status'],
    buckets: [0.002, 0.01, 0.05, 0.25, 1, 5],
    registers: [this.registry],
  });
  private readonly problems = new Counter({
    name: 'referee_problems_total',
    help: 'Refusals and faults, by code',
    labelNames: ['code'],
    registers: [this.registry],
  });

  constructor(services: Services) {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
    this.gauge('referee_cached_games', 'Games held in memory', () => services.games.cachedCount);
    this.gauge('referee_open_streams', 'Open streams and long polls', () => services.events.watchCount);
    this.gauge('referee_storage_used_bytes', 'What the database holds', () => services.budget.usedBytes);
    this.gauge('referee_storage_room_bytes', 'Room until new games are refused', () => services.budget.roomBytes);
  }

  answered(operation: string, status: number, milliseconds: number, code: string | undefined): void {
    this.durations.observe({ operation, status }, milliseconds / 1000);
    if (code) this.problems.inc({ code });
  }

  report(): Promise<string> {
    return this.registry.metrics();
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }
}
