import { resolve } from 'node:path';
import { quantile } from 'd3-array';
import { expect, test } from '../e2e/workstation';

// Measures the window on the benchmark's trades, and prints a JSON line for each job. No time makes it fail.
//   BENCH_INPUTS=FOLDER npx playwright test --project bench

const STEPS = 12;
const FRAMES = 160;

function studyOf(bars, later = {}) {
  if (!process.env.BENCH_INPUTS) throw new Error('Set BENCH_INPUTS to the folder that "bench make" wrote.');
  const files = [resolve(process.env.BENCH_INPUTS, 'trades.parquet')];
  return { format: 1, instruments: { trades: { files } }, bars, ...later };
}

function print(job, milliseconds) {
  const [median, p95, worst] = [0.5, 0.95, 1].map((share) => Math.round(quantile(milliseconds, share)));
  console.log(JSON.stringify({ job, median, p95, worst, unit: 'ms' }));
}

const atRest = (page) =>
  page.waitForFunction(
    () =>
      !document.querySelector(
        '[data-state=running], [data-state=waiting], [aria-busy=true], [data-stale=true]',
      ),
  );

/** From one step of the slider until `watched` has changed and the study's own chart shows the result, and until all do. */
function repaint(slider, by, watched = 'nav [aria-current=true]') {
  return slider.evaluate(
    async (input, [step, selector]) => {
      const frame = () => new Promise(requestAnimationFrame);
      const element = document.querySelector(selector);
      const counted = () => element.title.split(' ')[0] || element.textContent;
      const [before, start] = [counted(), performance.now()];
      input.valueAsNumber += step;
      input.dispatchEvent(new Event('input', { bubbles: true }));
      const until = async (busy) => {
        while (counted() === before || document.querySelector(busy)) await frame();
        await new Promise((painted) => setTimeout(painted));
        return performance.now() - start;
      };
      const own = await until(
        'section[aria-busy=true] [aria-label="Price chart"], [aria-busy=true][aria-label="Price chart"]',
      );
      return { own, all: await until('[aria-busy=true]') };
    },
    [by, watched],
  );
}

/** The gaps between frames, with a turn of the wheel in each. */
function frameGaps(chart, wheel) {
  return chart.evaluate(
    async (element, { frames, deltaX, deltaY }) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const place = { clientX: x + width / 2, clientY: y + height / 2, cancelable: true };
      const times = [];
      while (times.length <= frames) {
        times.push(await new Promise(requestAnimationFrame));
        const way = times.length > frames / 2 ? -1 : 1;
        element.dispatchEvent(
          new WheelEvent('wheel', { ...place, deltaX: way * deltaX, deltaY: way * deltaY }),
        );
      }
      return times.slice(1).map((time, at) => time - times[at]);
    },
    { frames: FRAMES, deltaX: 0, deltaY: 0, ...wheel },
  );
}

test.setTimeout(600_000);

test('the slider', async ({ start }) => {
  const { page, field } = await start(studyOf({ type: 'dollar', perDay: 50 }));
  await expect(page.getByRole('table', { name: 'Comparison' })).toBeVisible({ timeout: 300_000 });
  for (const beside of [undefined, 'dollarImbalance']) {
    if (beside) await page.getByLabel('Compare with').selectOption(beside);
    const times = [];
    for (let step = 0; step < STEPS; step++) {
      // Every other step comes while the later stages and the comparison are still at work.
      await (step % 2 ? page.waitForTimeout(350) : atRest(page));
      times.push(await repaint(field('Bars a day').getByRole('slider'), beside ? -1 : 1));
    }
    const charts = await page.getByRole('application').count();
    if (!beside)
      print(
        "slider, the study's own chart",
        times.map(({ own }) => own),
      );
    print(
      `slider, ${charts} charts${beside ? ', one of imbalance bars' : ''}`,
      times.map(({ all }) => all),
    );
  }
});

test('the barrier slider', async ({ start }) => {
  const labels = { type: 'tripleBarrier', profit: 0.5, stop: 1, horizon: 50 };
  const study = studyOf({ type: 'tick', threshold: 200 }, { events: { type: 'everyBar' }, labels });
  const { page, stage, field, fact } = await start(study);
  await stage('Labels').click();
  await expect(fact('Of all events')).toHaveText('100,000', { timeout: 300_000 });
  const times = [];
  for (let step = 0; step < STEPS; step++) {
    await (step % 2 ? page.waitForTimeout(350) : atRest(page));
    times.push(
      await repaint(field('Profit').getByRole('slider'), step < STEPS / 2 ? 1 : -1, '[role=tabpanel] dl'),
    );
  }
  print(
    'barrier slider, 100,000 events',
    times.map(({ all }) => all),
  );
});

test('a million bars', async ({ start }) => {
  const { page, chart, button } = await start(studyOf({ type: 'tick', threshold: 20 }));
  await expect(page.getByRole('table', { name: 'Comparison' })).toBeVisible({ timeout: 300_000 });
  await button('All').click();
  await atRest(page);
  print('frames, zooming in from all the bars and out again', await frameGaps(chart, { deltaY: -52 }));
  for (let press = 0; press < 6; press++) await chart.press('ArrowUp');
  print('frames, panning', await frameGaps(chart, { deltaX: 10 }));
});
