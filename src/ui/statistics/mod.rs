//! The statistics window.
//!
//! ```text
//! StatisticsWindow       loads the Report of a board, and acts on its games
//! ├── BoardPicker
//! ├── Overview           totals, best times and losses
//! │   ├── PlotGroup      a Series in words, and as a Plot with its legend
//! │   └── LossRow
//! └── GameList           a view of an EntryList
//!     └── GameRow
//! ```

mod axis;
mod board_picker;
mod commands;
mod drawing;
mod entry_list;
mod game_list;
mod game_row;
mod loss_row;
mod overview;
mod plot;
mod plot_group;
mod report;
mod series;
mod window;

pub(super) use window::StatisticsWindow;
