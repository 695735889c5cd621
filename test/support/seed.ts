import fc from 'fast-check';

// Property tests repeat exactly; set TICKWRIGHT_TEST_SEED to explore other inputs.
fc.configureGlobal({ seed: Number(process.env.TICKWRIGHT_TEST_SEED ?? 1) });
