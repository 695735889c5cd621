// Playwright reaches Electron's modules through this function, which Node 18 lacks.
process.getBuiltinModule ??= require;
