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

# dependency-cruiser parses with the compiler's JavaScript API, which TypeScript 7 lacks. Without one it skips .ts files.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: ^6.0.0
