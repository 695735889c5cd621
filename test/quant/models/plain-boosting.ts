// Boosting done the slow and obvious way: every split of every leaf is tried on the rows themselves.

const sumOver = (rows, values) => rows.reduce((sum, row) => sum + values[row], 0);

function bestSplit(rows, features, merit, { minLeafRows, minGain }) {
  let best = { rows, gain: Math.max(minGain, 1e-7), sides: null };
  for (const column of features) {
    for (const threshold of new Set(rows.map((row) => column[row]))) {
      const left = rows.filter((row) => column[row] <= threshold);
      const right = rows.filter((row) => column[row] > threshold);
      if (Math.min(left.length, right.length) < minLeafRows) continue;
      const gain = merit(left) + merit(right) - merit(rows);
      if (gain > best.gain) best = { rows, gain, sides: [left, right] };
    }
  }
  return best;
}

function addTree(scores, features, gradients, hessians, settings) {
  const { leaves, maxDepth, l1, l2, learningRate } = settings;
  const shrunk = (sum) => Math.sign(sum) * Math.max(Math.abs(sum) - l1, 0);
  const merit = (rows) => shrunk(sumOver(rows, gradients)) ** 2 / (sumOver(rows, hessians) + l2);
  const leafOf = (rows, depth) => ({
    ...bestSplit(rows, depth < maxDepth ? features : [], merit, settings),
    depth,
  });
  const grown = [leafOf([...scores.keys()], 0)];
  while (grown.length < leaves && grown.sort((a, b) => b.gain - a.gain)[0].sides) {
    const { sides, depth } = grown.shift();
    grown.push(...sides.map((rows) => leafOf(rows, depth + 1)));
  }
  for (const { rows } of grown) {
    const value = (-learningRate * shrunk(sumOver(rows, gradients))) / (sumOver(rows, hessians) + l2);
    for (const row of rows) scores[row] += value;
  }
}

/** The fitted probabilities of the training rows, row by row. */
export function plainBoosting(settings, { features, targets: classes, weights }, classCount) {
  const rows = [...classes.keys()];
  const scores = Array.from({ length: classCount }, (_, k) => {
    const own = rows.filter((row) => classes[row] === k);
    return rows.map(() => Math.log(sumOver(own, weights)));
  });
  const softmax = (row) => {
    const odds = scores.map((column) => Math.exp(column[row]));
    return odds.map((own) => own / odds.reduce((sum, other) => sum + other));
  };
  const factor = classCount === 2 ? 1 : classCount / (classCount - 1);
  for (let round = 0; round < settings.trees; round++) {
    const probabilities = rows.map(softmax);
    for (let k = classCount === 2 ? 1 : 0; k < classCount; k++) {
      const gradients = probabilities.map((p, row) => weights[row] * (p[k] - Number(classes[row] === k)));
      const hessians = probabilities.map((p, row) => weights[row] * factor * p[k] * (1 - p[k]));
      addTree(scores[k], features, gradients, hessians, settings);
    }
  }
  return rows.flatMap(softmax);
}
