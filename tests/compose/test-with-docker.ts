// `npm run test:compose`: brings the Compose stack up, runs the integration suite against it, and takes it down.
import { createTestProject, runIntegrationSuite } from "./test-project.js";

const project = await createTestProject().catch((error) => {
  console.error(`test:compose: ${error.message}`);
  process.exit(1);
});

// Ctrl-C ends the step under way, and this process stays to take the stack down.
process.on("SIGINT", () => {});

try {
  const isUp = project.compose(["up", "--build", "--wait"]).status === 0;
  if (!isUp) console.error("test:compose: the stack didn't come up. It needs a running Docker engine.");

  process.exitCode = isUp ? await runIntegrationSuite(project.access) : 1;
  if (process.exitCode !== 0) project.compose(["logs", "--tail", "30"]);
} finally {
  project.compose(["down", "--volumes", "--rmi", "local"]);
  project.dispose();
}
