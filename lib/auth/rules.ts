/** What signing up grants. Nobody has checked the address, so never put "admin" here. */
export const SIGN_UP_GROUPS = ["members"];

export const PASSWORD_LENGTH = { min: 10, max: 128 };

/** Sign-ins and sign-ups together, from one client address. */
export const ATTEMPTS_A_MINUTE = 10;
