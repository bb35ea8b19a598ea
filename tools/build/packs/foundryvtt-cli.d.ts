// The package ships no types.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sourceFolder: string, databaseFolder: string): Promise<void>;
}
