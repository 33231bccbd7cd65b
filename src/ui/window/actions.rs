//! The one table of actions and keys. The menus and the shortcuts window follow from it.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::files::EXPORT_FORMATS;
use super::{Window, imp};
use crate::format::Format;
use crate::game::Status;
use crate::i18n::tr;
use crate::ui::dialogs::{self, Shortcut};
use crate::ui::{accessible, board_menu};
use crate::wording;

const ZOOM_STEP: f64 = 1.2;

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Board,
    Game,
    Files,
    Replay,
    Speech,
    General,
}

enum Effect {
    Run(fn(&Window)),
    /// Switches the window's property of the action's name.
    Toggle,
    /// The board or the replay's slider takes these keys itself.
    Elsewhere,
}

struct Entry {
    group: Group,
    action: &'static str,
    keys: &'static [&'static str],
    title: String,
    effect: Effect,
}

#[rustfmt::skip]
fn table() -> Vec<Entry> {
    use {Effect::*, Group::*};
    let entry = |group, action, keys, title, effect| Entry { group, action, keys, title, effect };
    vec![
        entry(Board, "", &["Left", "Right", "Up", "Down"], tr!("Move"), Elsewhere),
        entry(Board, "", &["Home", "End"], tr!("Start or End of the Row"), Elsewhere),
        entry(Board, "", &["Page_Up", "Page_Down"], tr!("Top or Bottom of the Column"), Elsewhere),
        entry(Board, "", &["space", "Return"], tr!("Open the Cell, or a Number’s Neighbours"), Elsewhere),
        entry(Board, "win.flag", &["f"], tr!("Flag the Cell"), Run(Window::flag_at_cursor)),
        entry(Board, "win.flag-mode", &["m"], tr!("Flag Mode"), Toggle),
        entry(Board, "win.hint", &["h"], tr!("Hint"), Run(Window::hint)),
        entry(Board, "win.show-odds", &["o"], tr!("Show Odds"), Toggle),
        entry(Board, "win.next-number", &["j"], tr!("Next Unfinished Number"), Run(|w| w.jump(true))),
        entry(Board, "win.previous-number", &["<Shift>j"], tr!("Previous Unfinished Number"), Run(|w| w.jump(false))),
        entry(Game, "win.new-game", &["<Ctrl>n", "F2"], tr!("New Game"), Run(Window::new_game)),
        entry(Game, "win.retry", &["<Ctrl>r"], tr!("Retry This Board"), Run(Window::retry)),
        entry(Game, "win.restore", &["<Shift><Ctrl>t"], tr!("Restore Previous Game"), Run(Window::restore)),
        entry(Game, "win.pause", &["p"], tr!("Pause or Resume"), Run(Window::toggle_pause)),
        entry(Game, "win.undo", &["<Ctrl>z"], tr!("Undo"), Run(|w| w.game().undo())),
        entry(Game, "win.redo", &["<Shift><Ctrl>z"], tr!("Redo"), Run(|w| w.game().redo())),
        entry(Game, "win.review", &["r"], tr!("Review Game"), Run(Window::review)),
        entry(Game, "win.escape", &["Escape"], tr!("Skip, Cancel or Go Back"), Run(Window::escape)),
        entry(Game, "win.statistics", &["<Ctrl>i"], tr!("Statistics"), Run(Window::show_statistics)),
        entry(Game, "win.custom-board", &[], tr!("Custom…"), Run(Window::ask_custom_board)),
        entry(Files, "win.save", &["<Ctrl>s"], tr!("Save Game"), Run(Window::ask_to_save)),
        entry(Files, "win.load", &["<Ctrl>o"], tr!("Load Game"), Run(Window::ask_to_load)),
        entry(Files, "win.export", &["<Ctrl>e"], tr!("Export…"), Run(|w| w.ask_to_export(Format::Evf))),
        entry(Files, "win.copy", &["<Ctrl>c"], tr!("Copy Board"), Run(Window::copy_board)),
        entry(Files, "win.paste", &["<Ctrl>v"], tr!("Paste Board"), Run(Window::paste_board)),
        entry(Replay, "", &["space"], tr!("Play or Pause"), Elsewhere),
        entry(Replay, "win.previous-move", &["comma"], tr!("Previous Move"), Run(|w| w.with_replay(|r| r.step(-1)))),
        entry(Replay, "win.next-move", &["period"], tr!("Next Move"), Run(|w| w.with_replay(|r| r.step(1)))),
        entry(Replay, "win.previous-mark", &["<Shift>g"], tr!("Previous Guess or Mistake"), Run(|w| w.with_replay(|r| r.step_to_mark(false)))),
        entry(Replay, "win.next-mark", &["g"], tr!("Next Guess or Mistake"), Run(|w| w.with_replay(|r| r.step_to_mark(true)))),
        entry(Replay, "win.slower", &["minus"], tr!("Slower"), Run(|w| w.change_speed(-1))),
        entry(Replay, "win.faster", &["plus"], tr!("Faster"), Run(|w| w.change_speed(1))),
        entry(Replay, "win.play-from-here", &["<Ctrl>Return"], tr!("Play from Here"), Run(Window::play_from_here)),
        entry(Speech, "win.say-neighbours", &["n"], tr!("Read the Neighbours"), Run(Window::say_neighbours)),
        entry(Speech, "win.say-status", &["s"], tr!("Read the Counter and Clock"), Run(Window::say_status)),
        entry(Speech, "win.say-note", &["t"], tr!("Read the Hint or Result"), Run(Window::say_note)),
        entry(General, "win.zoom-in", &["<Ctrl>plus"], tr!("Zoom In"), Run(|w| w.imp().grid.zoom(Some(ZOOM_STEP)))),
        entry(General, "win.zoom-out", &["<Ctrl>minus"], tr!("Zoom Out"), Run(|w| w.imp().grid.zoom(Some(1.0 / ZOOM_STEP)))),
        entry(General, "win.zoom-fit", &["<Ctrl>0"], tr!("Fit to Window"), Run(|w| w.imp().grid.zoom(None))),
        entry(General, "win.board-menu", &["<Ctrl>b"], tr!("Choose a Board"), Run(|w| w.imp().board_button.popup())),
        entry(General, "", &["F10"], tr!("Main Menu"), Elsewhere),
        entry(General, "win.preferences", &["<Ctrl>comma"], tr!("Preferences"), Run(Window::show_preferences)),
        entry(General, "win.shortcuts", &["<Ctrl>question"], tr!("Keyboard Shortcuts"), Run(Window::show_shortcuts)),
        entry(General, "win.help", &["F1"], tr!("How to Play"), Run(|w| w.show_dialog(&dialogs::how_to_play()))),
        entry(General, "win.about", &[], tr!("About Minesweeper"), Run(|w| w.show_dialog(&dialogs::about()))),
        entry(General, "win.quit", &["<Ctrl>q", "<Ctrl>w"], tr!("Quit"), Run(Window::close)),
    ]
}

/// Keys that work too, but would clutter the list.
const OTHER_KEYS: [(&str, &[&str]); 6] = [
    ("win.zoom-in", &["<Ctrl>equal", "<Ctrl>KP_Add"]),
    ("win.zoom-out", &["<Ctrl>KP_Subtract"]),
    ("win.zoom-fit", &["<Ctrl>KP_0"]),
    ("win.faster", &["equal", "KP_Add"]),
    ("win.slower", &["KP_Subtract"]),
    ("win.redo", &["<Ctrl>y"]),
];

/// Short enough for a screen 600 pixels high.
const MAIN_MENU: [&[&str]; 4] = [
    &["win.undo", "win.redo", "win.retry", "win.restore"],
    &["win.copy", "win.paste", EXPORT_MENU],
    &["win.show-odds", "win.statistics", ZOOM_MENU],
    &["win.preferences", "win.shortcuts", "win.help", "win.about"],
];
const EXPORT_MENU: &str = "export";
const ZOOM_MENU: &str = "zoom";

pub(super) fn install(class: &mut <imp::Window as ObjectSubclass>::Class) {
    for Entry { action, effect, .. } in table() {
        match effect {
            Effect::Run(run) => class.install_action(action, None, move |window, _, _| run(window)),
            Effect::Toggle => class.install_property_action(action, &action["win.".len()..]),
            Effect::Elsewhere => {}
        }
    }
    class.install_action(
        "win.export-as",
        Some(glib::VariantTy::STRING),
        |window, _, format| {
            if let Some(format) = format.and_then(|format| Format::from_extension(format.str()?)) {
                window.ask_to_export(format);
            }
        },
    );
    class.install_property_action("win.no-guess", "no-guess");
    class.install_action(
        "win.board",
        Some(glib::VariantTy::STRING),
        |window, _, board| {
            if let Some(board) = board.and_then(|board| board.str()?.parse().ok()) {
                window.choose_board(board);
            }
        },
    );
}

impl Window {
    pub(in crate::ui) fn set_accelerators(application: &adw::Application) {
        for entry in table().iter().filter(|entry| !entry.action.is_empty()) {
            let others = OTHER_KEYS
                .iter()
                .filter(|(action, _)| *action == entry.action);
            let keys = entry.keys.iter().chain(others.flat_map(|(_, keys)| *keys));
            application.set_accels_for_action(entry.action, &keys.copied().collect::<Vec<_>>());
        }
    }

    /// The menus are made when they open, which keeps them out of the launch.
    pub(super) fn connect_menus(&self) {
        let imp = self.imp();
        imp.menu_button.set_create_popup_func(clone!(
            #[weak(rename_to = window)]
            self,
            move |button| {
                if button.popover().is_none() {
                    window.set_menu(
                        button,
                        gtk::PopoverMenu::from_model(Some(&main_menu())).upcast(),
                    );
                }
            }
        ));
        accessible::name_icon_buttons(&*imp.header);
        imp.board_button.set_create_popup_func(clone!(
            #[weak(rename_to = window)]
            self,
            move |button| window.set_menu(button, board_menu::build(window.imp().settings.get()))
        ));
    }

    /// When a menu closes, the keys go back to the board.
    fn set_menu(&self, button: &gtk::MenuButton, menu: gtk::Popover) {
        // Without a compositor, the space round an arrow is black.
        menu.set_has_arrow(WidgetExt::display(self).is_composited());
        button.set_popover(Some(&menu));
        menu.connect_closed(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.focus_board()
        ));
    }

    pub(super) fn enable_actions(&self) {
        let (game, replay) = (self.game(), self.replay());
        let (status, is_live) = (game.status(), replay.is_none());
        let is_over = status.is_some_and(Status::is_over);
        let has_layout = status.is_some() || !is_live;
        let has_board = has_layout || game.is_studying();
        let is_shown = is_live && !game.is_paused_by_player();
        for (action, enabled) in [
            ("win.save", has_layout),
            ("win.retry", has_layout),
            ("win.export", has_board),
            ("win.export-as", has_board),
            ("win.copy", has_board),
            ("win.flag", is_live),
            ("win.hint", is_shown && has_board && !is_over),
            ("win.show-odds", is_live),
            ("win.pause", !is_live || status == Some(Status::Playing)),
            ("win.undo", is_shown && game.can_undo()),
            ("win.redo", is_shown && game.can_redo()),
            ("win.review", is_live && is_over && game.can_undo()),
            ("win.restore", self.keeper().has_previous()),
            (
                "win.play-from-here",
                replay.is_some_and(|replay| !replay.status().is_over()),
            ),
        ] {
            self.action_set_enabled(action, enabled);
        }
    }

    fn show_shortcuts(&self) {
        let groups = [
            (Group::Board, tr!("Board")),
            (Group::Game, tr!("Game")),
            (Group::Files, tr!("Files")),
            (Group::Speech, tr!("Screen Reader")),
            (Group::Replay, tr!("Replay")),
            (Group::General, tr!("General")),
        ];
        let shortcuts = |(group, title)| {
            let listed = table()
                .into_iter()
                .filter(|e| e.group == group && !e.keys.is_empty());
            (
                title,
                listed
                    .map(|Entry { title, keys, .. }| Shortcut { title, keys })
                    .collect(),
            )
        };
        self.show_dialog(&dialogs::shortcuts(&groups.map(shortcuts)));
    }
}

fn main_menu() -> gio::Menu {
    let (menu, table) = (gio::Menu::new(), table());
    for actions in MAIN_MENU {
        menu.append_section(None, &menu_of(actions, &table));
    }
    menu
}

fn menu_of(actions: &[&str], table: &[Entry]) -> gio::Menu {
    let menu = gio::Menu::new();
    for &action in actions {
        if action == ZOOM_MENU {
            let zoom = menu_of(&["win.zoom-in", "win.zoom-out", "win.zoom-fit"], table);
            menu.append_submenu(Some(&tr!("Zoom")), &zoom);
        } else if action == EXPORT_MENU {
            let formats = gio::Menu::new();
            for format in EXPORT_FORMATS {
                let name = format!("{}…", wording::files::format_name(format));
                formats.append(
                    Some(&name),
                    Some(&format!("win.export-as::{}", format.id())),
                );
            }
            menu.append_submenu(Some(&tr!("Export")), &formats);
        } else if let Some(entry) = table.iter().find(|entry| entry.action == action) {
            menu.append(Some(&entry.title), Some(action));
        }
    }
    menu
}
