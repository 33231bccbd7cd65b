//! The options that choose the rules.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::game::{Board, Day, Dealing, Difficulty, Guesses};
use crate::i18n::tr;
use crate::wording;

pub(super) fn board_help() -> String {
    tr!("beginner, intermediate, expert, or WxH/MINES")
}

pub(super) fn parse_board(text: &str) -> Result<Board, String> {
    text.parse().map_err(wording::boards::error)
}

/// What `--daily` stands for without a date.
pub(super) const TODAY: &str = "today";

pub(super) fn parse_day(text: &str) -> Result<Day, String> {
    match text {
        TODAY => Ok(Day::local(glib::real_time() / 1000)),
        _ => (text.parse()).map_err(|()| tr!("A date is YYYY-MM-DD, such as 2027-01-31")),
    }
}

pub(super) fn parse_day_to_play(text: &str) -> Result<Day, String> {
    let (day, today) = (parse_day(text)?, parse_day(TODAY)?);
    ((day <= today).then_some(day)).ok_or_else(|| tr!("That day has not come yet"))
}

#[derive(Debug, clap::Args)]
pub struct DealingOptions {
    #[arg(long, help = tr!("Deal boards that logic alone can clear"))]
    no_guess: bool,

    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of(Difficulty::ALL.map(Difficulty::id), Difficulty::from_id))]
    #[arg(help = tr!("Deal no-guess boards of exactly this difficulty"))]
    difficulty: Option<Difficulty>,
}

impl DealingOptions {
    pub fn dealing(&self) -> Dealing {
        Dealing::new(self.no_guess, self.difficulty)
    }
}

#[derive(Debug, clap::Args)]
pub struct GuessesOption {
    #[arg(long, ignore_case = true, value_name = "RULE")]
    #[arg(value_parser = one_of(Guesses::ALL.map(Guesses::id), Guesses::from_id))]
    #[arg(help = tr!("With fair, a forced guess is always safe. With strict, a needless one is also always a mine"))]
    pub guesses: Option<Guesses>,
}

/// A parser whose values clap can list in help, errors and completions.
fn one_of<T: Clone + Send + Sync + 'static, const N: usize>(
    ids: [&'static str; N],
    from_id: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(ids).try_map(move |id| from_id(&id).ok_or(id))
}
