//! The `--board` option.

use crate::game::Board;
use crate::i18n::tr;
use crate::wording;

pub(super) fn board_help() -> String {
    tr!("beginner, intermediate, expert, or WxH/MINES")
}

pub(super) fn parse_board(text: &str) -> Result<Board, String> {
    text.parse().map_err(wording::boards::error)
}
