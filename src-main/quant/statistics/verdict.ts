import type { GainName, Gains, Scores } from '#shared/results/scores';

/**
 * The mean absolute error has no say: on skewed labels, a constant at their median beats the baseline's with no
 * skill at all.
 */
const DECIDING: Partial<Record<GainName, string>> = {
  accuracy: 'accuracy',
  logLoss: 'log loss',
  mse: 'squared error',
};

type Verdict = Pick<Scores, 'verdict' | 'reason'>;

const edge = (reason: string): Verdict => ({ verdict: 'edge', reason });
const noEdge = (reason: string): Verdict => ({ verdict: 'no edge', reason });

/**
 * Where labels follow a price move, beating the baseline is not enough: timeouts, and the nearer of unequal
 * barriers, can be predicted on a random walk from its volatility alone. Other labels have no such check, and
 * there a model of no skill beats class shares that were skewed by luck, so it must also beat equal chances.
 */
export function verdictOn(gains: Gains | null, isLikeChance: () => boolean): Verdict {
  if (!gains)
    return noEdge('There are too few rows, for labels that overlap this much, to tell skill from luck.');
  const deciding = (Object.keys(DECIDING) as GainName[]).filter((name) => gains[name]);
  const isAbove = (name: GainName): boolean => (gains[name]?.low ?? 0) > 0;
  const titles = (names: GainName[], joint: string): string =>
    names.map((name) => DECIDING[name]).join(joint);
  const beaten = titles(deciding.filter(isAbove), ' and ');
  const beats = `It beats the baseline's ${beaten}`;
  const fails = `does not beat the baseline's ${titles(deciding, ' or ')} by more than luck explains.`;
  if (!gains.direction) {
    if (beaten && isLikeChance())
      return noEdge(`${beats}, but not a class chosen at random: the baseline may only have been unlucky.`);
    return beaten
      ? edge(`${beats} by more than luck explains. The label is no trade, so this says nothing of profit.`)
      : noEdge(`It ${fails}`);
  }
  if (isAbove('direction')) {
    return beaten
      ? edge(
          `${beats}, and prices move the way that it leans, both by more than luck explains. No trading is simulated.`,
        )
      : noEdge(`Prices move the way that it leans, but it ${fails}`);
  }
  return noEdge(
    beaten
      ? `${beats}, but does not foresee the direction of prices by more than luck explains: it may only be predicting volatility.`
      : 'It neither beats the baseline nor foresees the direction of prices by more than luck explains.',
  );
}
