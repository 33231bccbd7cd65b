//! The header bar's menus. They are made when they open, which keeps them out of the launch.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::files::EXPORT_FORMATS;
use super::{Window, board_menu};
use crate::i18n::tr;
use crate::ui::actions::WindowAction::{self, *};
use crate::ui::compat::{self, accessible};
use crate::wording::files::format_name;

pub(super) fn attach(window: &Window) {
    let imp = window.imp();
    accessible::name_icon_buttons(&*imp.header);
    give_menu(window, &imp.menu_button, |_| {
        gtk::PopoverMenu::from_model(Some(&main_menu())).upcast()
    });
    give_menu(window, &imp.board_button, |window| {
        board_menu::build(window.model())
    });
}

/// When the menu closes, the keys go back to the board.
fn give_menu(window: &Window, button: &gtk::MenuButton, build: fn(&Window) -> gtk::Popover) {
    button.set_create_popup_func(clone!(
        #[weak]
        window,
        move |button| {
            if button.popover().is_none() {
                let menu = build(&window);
                // Without a compositor, the space round an arrow is black.
                menu.set_has_arrow(WidgetExt::display(&window).is_composited());
                button.set_popover(Some(&menu));
                compat::keep_submenus_still(&menu);
                compat::focus_after_menu(&menu, window.grid());
            }
            compat::keep_menu_on_screen(button, window.width());
        }
    ));
}

fn main_menu() -> gio::Menu {
    let game = menu_of(&[Retry]);
    for action in [Race, Redo, Restore] {
        let item = gio::MenuItem::new(Some(&action.label()), Some(action.name()));
        item.set_attribute_value("hidden-when", Some(&"action-disabled".into()));
        game.append_item(&item);
    }
    for action in [ShowOdds, Sound] {
        game.append(Some(&action.label()), Some(action.name()));
    }
    let more = menu_of(&[Learn, Statistics]);
    more.append_submenu(Some(&tr!("Share")), &share_menu());
    let menu = gio::Menu::new();
    for section in [game, more, menu_of(&[Preferences, Shortcuts, Help, About])] {
        menu.append_section(None, &section);
    }
    menu
}

fn share_menu() -> gio::Menu {
    let formats = gio::Menu::new();
    for format in EXPORT_FORMATS {
        let action = format!("win.export-as::{}", format.id());
        formats.append(Some(&format!("{}…", format_name(format))), Some(&action));
    }
    let menu = gio::Menu::new();
    menu.append_section(None, &menu_of(&[Copy, CopyChallenge, Paste]));
    menu.append_section(Some(&tr!("Export")), &formats);
    menu
}

fn menu_of(actions: &[WindowAction]) -> gio::Menu {
    let menu = gio::Menu::new();
    for action in actions {
        menu.append(Some(&action.label()), Some(action.name()));
    }
    menu
}
