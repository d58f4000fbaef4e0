import { type Failure, toolError } from "../../../core/failure";
import { messageOf } from "../../../core/unknown";

const REASONS = {
  rate_limited: "The site's content service is limiting requests. Try again shortly.",
  unreachable: "The site's content service did not answer. Try again shortly.",
  server_error: "The site's content service is failing. Try again shortly.",
  malformed: "The site's content service gave an answer that cannot be read. Try again shortly.",
  changing: "The site's content is changing too fast to be listed. Try again shortly.",
  loading: "The site's content is still being loaded. Try again shortly.",
  database: "The site's copy of its content cannot be read. Try again shortly.",
  credentials: "The site's content service refused its credentials. Only the site's owner can fix this.",
  settings: "The site's settings do not fit its content. Only the site's owner can fix this.",
};

export type Reason = keyof typeof REASONS;

/** `message` is the cause, for the log. A tool that throws this gives the agent only `error`. */
export class ContentstackError extends Error implements Failure {
  readonly isError = true;
  readonly error: Failure["error"];
  readonly #reason: Reason;

  constructor(reason: Reason, cause: string = REASONS[reason]) {
    super(cause);
    this.#reason = reason;
    this.error = toolError(REASONS[reason], { code: "content_unavailable", reason }).error;
  }

  get reason(): Reason {
    return this.#reason;
  }
}

export function isReason(text: string | null): text is Reason {
  return text !== null && text in REASONS;
}

/** Writes the cause to the log, and returns what the agent may be told of it. */
export function logged(cause: unknown, otherwise: Reason): ContentstackError {
  console.error(`[webmcp] Contentstack: ${messageOf(cause)}`);
  return cause instanceof ContentstackError ? cause : new ContentstackError(otherwise);
}
