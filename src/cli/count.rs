//! The `--count` and `--games` options.

use crate::i18n::tr;

pub(super) fn parse_count(text: &str) -> Result<u64, String> {
    match text.parse() {
        Ok(0) => Err(tr!("The number must be at least 1")),
        count => count.map_err(|error: std::num::ParseIntError| error.to_string()),
    }
}
