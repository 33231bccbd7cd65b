use crate::support::{Outcome, command};

#[test]
fn wrong_usage_names_its_cause() {
    for (line, cause) in [
        ("infoo a.mine", "unrecognized subcommand 'infoo'"),
        ("analyse --json a.mine", "'analyze'"),
        ("a.mine b.mine", "unexpected argument 'b.mine'"),
        ("generate --board expert --count 0", "at least 1"),
        ("autoplay --board expert --games 0", "at least 1"),
    ] {
        let outcome = Outcome::of(command(&[]).args(line.split(' ')));
        assert_eq!(outcome.status, Some(2), "{line}");
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}
