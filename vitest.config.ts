import { defineConfig } from "vitest/config";

const shared = {
  globalSetup: "test/support/setup.ts",
  testTimeout: 300_000,
  hookTimeout: 300_000,
  // Node loads the built library as it is. Transforming its megabytes would take seconds.
  server: { deps: { external: [/\/dist\/library\//] } },
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      { test: { ...shared, name: "quick", include: ["test/quick/*.test.ts"], isolate: false } },
      { test: { ...shared, name: "full", include: ["test/full/*.test.ts"], isolate: false } },
    ],
  },
});
