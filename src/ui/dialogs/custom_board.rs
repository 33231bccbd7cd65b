//! Asks for a custom board, and names the limit that a typed value is past.

use adw::prelude::*;
use glib::clone;

use crate::app::Command;
use crate::game::{Board, BoardError, Rules};
use crate::i18n::tr;
use crate::model::GameModel;
use crate::wording::{boards, figures};

const START: &str = "start";

pub(crate) fn custom_board(model: &GameModel) -> adw::MessageDialog {
    let (model, settings) = (model.clone(), model.settings().0);
    let initial = settings
        .board
        .level()
        .map_or(settings.board, |_| settings.custom_board);
    let builder = gtk::Builder::from_resource("/io/github/a2644375/Minesweeper/ui/custom-board.ui");
    let dialog: adw::MessageDialog = builder.object("dialog").expect("it is in the template");
    let status: gtk::Label = builder.object("status").expect("it is in the template");
    let fields: [gtk::SpinButton; 3] =
        ["width", "height", "mines"].map(|id| builder.object(id).expect("it is in the template"));
    let values = [initial.size.width(), initial.size.height(), initial.mines];
    let weak_fields = fields.each_ref().map(ObjectExt::downgrade);
    let typed = move || {
        let [width, height, mines] = weak_fields.each_ref().map(|field| {
            // The text, because the value lags behind it and is silently clamped.
            field
                .upgrade()
                .and_then(|field| field.text().trim().parse().ok())
                .unwrap_or(0)
        });
        Board::custom(width, height, mines)
    };
    for (field, value) in fields.iter().zip(values) {
        let typed = typed.clone();
        field.connect_changed(clone!(
            #[weak]
            dialog,
            #[weak]
            status,
            move |_| {
                show(&dialog, &status, typed());
            }
        ));
        field.set_value(value as f64);
        if let Some(text) = field.delegate().and_downcast::<gtk::Text>() {
            text.set_activates_default(true);
        }
    }
    dialog.connect_response(Some(START), move |_, _| {
        if let Ok(board) = typed() {
            model.send(Command::Choose(Rules {
                board,
                ..settings.rules()
            }));
        }
    });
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
        let density = figures::percent(board.mines as f64 / board.size.area() as f64);
        tr!("{density} of the cells are mines", density = density)
    }));
}
