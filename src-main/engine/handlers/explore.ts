import { consoleTables } from '#export/console-tables';
import { heatMapOf } from '#quant/explore/heat-map';
import type { StudyDocument } from '#shared/contract';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import {
  autocorrelationStage,
  lagsStage,
  scatterStage,
  seriesStage,
  summaryStage,
} from '#study/explore/describe-columns';
import { exploredTable } from '#study/explore/explored-table';
import { rankingStage } from '#study/explore/rank-features';
import { correlationsOf, dependenceStage, matrixStage, orderOf } from '#study/explore/relate-columns';
import type { Selection } from '#study/explore/selection';
import { type LoadedStudy, loadStudy } from '#study/load-study';
import type { Services } from '#study/services';
import type { Stage } from '#study/stage-cache';
import { sealedQuery } from '#workspace/sealed-query';
import type { Handlers } from './handlers';

/** Prices and returns are of all the study's instruments, whether or not a feature reads them. */
function analysis<Settings extends Selection, Result>(
  stageOf: (loaded: LoadedStudy, settings: Settings) => Stage<Result>,
): (services: Services, input: Settings & { document: StudyDocument }, job: Job) => Promise<Result> {
  return async (services, input, job) => {
    const loaded = await loadStudy(services, input.document, job, input.of === 'features' ? 'inUse' : 'all');
    return stageOf(loaded, { ...input, document: undefined }).get(job);
  };
}

const table = analysis((loaded, { of }) => exploredTable(loaded, of));
const matrix = analysis((loaded, { of, columns }) => matrixStage(loaded, { of, columns }));

export const exploreHandlers = {
  exploreColumns: async (services, input, job) =>
    (await table(services, input, job)).columns.map(({ name, group, description }) => ({
      name,
      group,
      description,
    })),
  exploreSummary: analysis(summaryStage),
  exploreSeries: analysis(seriesStage),
  exploreAutocorrelation: analysis(autocorrelationStage),
  exploreLags: analysis(lagsStage),
  exploreScatter: analysis(scatterStage),
  exploreDependence: analysis(dependenceStage),

  exploreCorrelations: async (services, input, job) =>
    correlationsOf(await matrix(services, input, job), input.order),

  async exploreHeatMap(services, input, job) {
    const square = await matrix(services, input, job);
    return heatMapOf(square, orderOf(square, input.order), input);
  },

  exploreRanking: async (services, { document, columns }, job) =>
    rankingStage(await loadStudy(services, document, job), columns).get(job),

  async query(services, { document, sql }, job) {
    if (sql.trim() === '') throw new InputError('The query is empty. Try: SELECT * FROM bars');
    const tables = await consoleTables(await loadStudy(services, document, job), sql, job);
    return sealedQuery(services, tables, sql, job.signal);
  },
} satisfies Partial<Handlers>;
