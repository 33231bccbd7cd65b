//! Asks for a custom board. The mines follow the size, and a value past a limit is told so.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use glib::clone;

use crate::app::Command;
use crate::game::{Board, BoardError, Rules};
use crate::i18n::tr;
use crate::model::GameModel;
use crate::ui::compat;
use crate::wording::{boards, numbers};

const START: &str = "start";
const MINES: usize = 2;

struct Form {
    /// Width, height and mines.
    fields: [glib::WeakRef<gtk::SpinButton>; 3],
    /// The board whose density is kept, so that rounding never adds up. There is none after the
    /// player has typed mines that do not fit: the size is then changed to suit them.
    pattern: Cell<Option<Board>>,
    is_following: Cell<bool>,
}

impl Form {
    /// From the text, because a field's value lags behind it and is silently clamped.
    fn typed(&self) -> [usize; 3] {
        self.fields.each_ref().map(|field| {
            let number = field
                .upgrade()
                .and_then(|field| field.text().trim().parse().ok());
            number.unwrap_or(0)
        })
    }

    fn board(&self) -> Result<Board, BoardError> {
        let [width, height, mines] = self.typed();
        Board::custom(width, height, mines)
    }

    fn follow_edit(&self, field: usize) {
        if self.is_following.replace(true) {
            return;
        }
        let [width, height, _] = self.typed();
        if field == MINES {
            self.pattern.set(self.board().ok());
        } else if let Some(Ok(board)) = self.pattern.get().map(|old| old.resized(width, height))
            && let Some(mines) = self.fields[MINES].upgrade()
        {
            mines.set_value(board.mines as f64);
        }
        self.is_following.set(false);
    }
}

pub fn custom_board(model: &GameModel) -> adw::MessageDialog {
    let (model, settings) = (model.clone(), model.settings().0);
    let initial = match settings.board.is_custom() {
        true => settings.board,
        false => settings.custom_board,
    };
    let builder = gtk::Builder::from_resource("/io/github/a2644375/Minesweeper/ui/custom-board.ui");
    let dialog: adw::MessageDialog = builder.object("dialog").expect("it is in the template");
    let status: gtk::Label = builder.object("status").expect("it is in the template");
    let fields: [gtk::SpinButton; 3] =
        ["width", "height", "mines"].map(|id| builder.object(id).expect("it is in the template"));
    let values = [initial.size.width(), initial.size.height(), initial.mines];
    for (field, value) in fields.iter().zip(values) {
        field.set_value(value as f64);
    }
    let form = Rc::new(Form {
        fields: fields.each_ref().map(ObjectExt::downgrade),
        pattern: Cell::new(Some(initial)),
        is_following: Cell::new(false),
    });
    show(&dialog, &status, form.board());
    for (index, field) in fields.iter().enumerate() {
        field.connect_changed(clone!(
            #[weak]
            dialog,
            #[weak]
            status,
            #[strong]
            form,
            move |_| {
                form.follow_edit(index);
                show(&dialog, &status, form.board());
            }
        ));
        if let Some(text) = field.delegate().and_downcast::<gtk::Text>() {
            text.set_activates_default(true);
        }
    }
    dialog.connect_response(Some(START), move |_, _| {
        if let Ok(board) = form.board() {
            model.send(Command::Choose(Rules {
                board,
                ..model.chosen_rules().0
            }));
        }
    });
    compat::let_heading_wrap(&dialog);
    GtkWindowExt::set_focus(&dialog, Some(&fields[0]));
    dialog
}

fn show(dialog: &adw::MessageDialog, status: &gtk::Label, board: Result<Board, BoardError>) {
    dialog.set_response_enabled(START, board.is_ok());
    status.set_css_classes(&[if board.is_ok() {
        "figure-name"
    } else {
        "error"
    }]);
    status.set_label(&board.map_or_else(boards::error, |board| {
        let density = numbers::density(board.mines as f64 / board.size.area() as f64);
        tr!("{density} of the cells are mines", density = density)
    }));
}
