packages:
  - packages/*
  - services/*
  - tests
  - examples

# The root's scripts use these, but tests/package.json lists them: npm would install the root's own for anybody who
# uses a git URL, only to throw them away.
publicHoistPattern:
  - "@biomejs/biome"
  - "@bufbuild/buf"
  - google-proto-files
  - ts-proto

# Each of these ships its binary as an optional dependency, so none needs its install script.
ignoredBuiltDependencies:
  - "@bufbuild/buf"
  - esbuild
  - msgpackr-extract
  - protobufjs

packageExtensions:
  # Whoever copies the examples installs Ladders into the copy. In a clone they get the clone's own build.
  ladders-examples:
    dependencies:
      ladders: workspace:*
  # It parses with the compiler's JavaScript API, which TypeScript 7 lacks. Without one it skips .ts files.
  dependency-cruiser:
    dependencies:
      typescript: ^6.0.0
