/** The ways a call can end without a value. Each `message` is ready to show to the user. */

export class Stopped extends Error {
  override name = "Stopped";
}

/** Python died, failed to load, or met a fault of ours. `cause` has the technical detail. */
export class Crashed extends Error {
  override name = "Crashed";
}

export class TimedOut extends Error {
  override name = "TimedOut";
}

/** Python raised `recre.text.Refusal`. */
export class Refused extends Error {
  override name = "Refused";
}

/** What to log of an error. */
export const causeOf = (error: unknown) => (error instanceof Crashed ? error.cause : error);
