import type { Report } from '#shared/results/report';
import type { Task } from '#study/pool/task';

export const reportTask: Task<Report, string> = {
  name: 'report',
  async run(report) {
    const { reportHtml } = await import('./report/report-html');
    return reportHtml(report);
  },
};
