packages:
  - packages/*
  - services/*
  - tests

# Each of these ships its binary as an optional dependency, so none needs its install script.
ignoredBuiltDependencies:
  - "@bufbuild/buf"
  - esbuild
  - msgpackr-extract
  - protobufjs
