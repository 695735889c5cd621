appId: org.tickwright.app
files: [out/main, out/preload, out/renderer, resources]
icon: resources/icon.png
# Worker threads and DuckDB's library must be real files.
asar: false
# DuckDB's binding is built on Node-API, and loads in Electron as it is.
npmRebuild: false
