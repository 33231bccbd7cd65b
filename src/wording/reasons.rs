//! Hints, verdicts and the solver’s errors.
