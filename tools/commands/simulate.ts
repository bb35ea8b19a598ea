import { runPackage } from "../shared/run.ts";

export function simulate(args: string[]): void {
  runPackage("tsx", "tsx", ["test/campaigns/main.ts", ...args]);
}
