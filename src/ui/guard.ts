/** Runs `work`. If it fails, that is logged and `otherwise` stands in, so that one bad part spoils nothing round it. */
export async function orElse<Value>(work: () => Value | Promise<Value>, otherwise: Value): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    console.error(error);
    return otherwise;
  }
}
