/** A play function that runs only as a test, so that a visitor finds the story untouched. */
export const check = <Play>(play: Play): Play | undefined =>
  import.meta.env.MODE === 'test' ? play : undefined;
