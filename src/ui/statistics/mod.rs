//! The statistics window.
//!
//! ```text
//! StatisticsWindow       loads the Report of a board, and acts on its games
//! ├── BoardPicker
//! ├── ImportDialog       a window of its own
//! ├── Overview           totals, records, plots and losses
//! │   ├── RecordGroup    the best times, and the other records on request
//! │   ├── PlotGroup      a Series in words, and as a Plot with its legend
//! │   └── LossRow
//! └── GamesPage          runs the Query that its Choices and Filters spell
//!     └── GameList       a view of an EntryList
//!         └── GameRow
//! ```

mod axis;
mod board_picker;
mod choice;
mod commands;
mod drawing;
mod entry_list;
mod filters;
mod game_list;
mod game_row;
mod games_page;
mod import_dialog;
mod import_run;
mod loss_row;
mod measuring;
mod overview;
mod plot;
mod plot_group;
mod record_group;
mod report;
mod series;
mod window;

pub(super) use window::StatisticsWindow;
