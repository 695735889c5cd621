import type { LeanPoint } from '#shared/results/leans';
import type { Report } from '#shared/results/report';
import type { Task } from '#study/pool/task';

export const reportTask: Task<{ report: Report; leans: Record<string, LeanPoint[]> }, string> = {
  name: 'report',
  async run({ report, leans }) {
    const { reportHtml } = await import('./report/report-html');
    return reportHtml(report, leans);
  },
};
