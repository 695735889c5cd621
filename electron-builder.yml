appId: org.tickwright.app
files:
  - out/main
  - out/preload
  - out/renderer
  - resources
  # Node loads one file of each of these packages. The rest, for browsers and bundlers, is over 200 MB.
  - '!**/node_modules/@tensorflow/*/dist/**/*.{map,d.ts}'
  - '!**/node_modules/@tensorflow/*/dist/{*.min.js,*.es2017.js,*.fesm.js,miniprogram/**}'
icon: resources/icon.png
# Worker threads, the networks' process and the libraries of DuckDB and TensorFlow must be real files.
# That process is forked from the engine's, so Electron's runAsNode fuse must stay on.
asar: false
# The bindings of DuckDB and TensorFlow are built on Node-API, and load in Electron as they are.
npmRebuild: false
