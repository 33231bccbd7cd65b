//! The statistics window.
//!
//! ```text
//! StatisticsWindow       shows the Report of a board, and sends what is done to its games
//! ├── BoardPicker
//! ├── ImportDialog       a window of its own
//! │   └── NameGroup      asks which names are the user's
//! ├── Overview           a Choice of views, a PeriodPicker, and the chosen Sheet
//! │   ├── RecordGroup    the best times, and the other records on request
//! │   ├── PlotGroup      a Series in words, as a Plot with its legend, and as GameTiles
//! │   └── LossRow
//! └── GamesPage          tells the Query that its Choices and Filters spell
//!     └── GameList       a view of an EntryList
//!         └── GameRow
//! ```

mod axis;
mod board_picker;
mod choice;
mod drawing;
mod entry_list;
mod filters;
mod game_list;
mod game_row;
mod game_tiles;
mod games_page;
mod import_dialog;
mod loss_row;
mod name_group;
mod overview;
mod period_picker;
mod plot;
mod plot_group;
mod record_group;
mod window;

pub(super) use board_picker::BoardPicker;
pub(super) use plot::Plot;
pub(super) use window::StatisticsWindow;
