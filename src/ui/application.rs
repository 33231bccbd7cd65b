//! Starting up, and handing a second launch to the instance that is running.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use adw::prelude::*;

use super::compat::{self, renderer, side_buttons, theme};
use super::window::{Window, files};
use crate::APP_ID;
use crate::app::{ColorScheme, Command};
use crate::game::{Board, Day, Dealing, Difficulty, Guesses};
use crate::i18n::tr;
use crate::model::GameModel;

/// Carries a launch's options: the words that name its rules, such as `expert hard`, the seed,
/// and whether to deal without guesses.
const START_ACTION: &str = "start";
type StartParameter = (String, String, bool);
/// Carries the date of a daily board.
const DAILY_ACTION: &str = "daily";

/// What the command line asked the window for.
pub struct Launch {
    pub file: Option<PathBuf>,
    pub board: Option<Board>,
    pub seed: Option<u64>,
    pub dealing: Dealing,
    pub guesses: Option<Guesses>,
    pub daily: Option<Day>,
}

pub fn run(launch: Launch) -> ExitCode {
    renderer::avoid_software_gl();
    gio::resources_register_include!("minesweeper.gresource")
        .expect("the resources are compiled in");
    glib::set_application_name(&tr!("Minesweeper"));
    // On X11 this is the window's class, by which a desktop finds the menu entry.
    glib::set_prgname(Some(APP_ID));
    let application = build();
    if let Err(error) = application.register(gio::Cancellable::NONE) {
        eprintln!("minesweeper: {error}");
        return ExitCode::FAILURE;
    }
    let names_rules =
        launch.board.is_some() || launch.guesses.is_some() || launch.dealing.is_no_guess();
    if names_rules || launch.seed.is_some() {
        let words = [
            launch.board.map(|board| board.to_string()),
            launch.dealing.difficulty().map(|chosen| chosen.id().into()),
            launch.guesses.map(|chosen| chosen.id().into()),
        ];
        let parameter: StartParameter = (
            Vec::from_iter(words.into_iter().flatten()).join(" "),
            launch.seed.map(|seed| seed.to_string()).unwrap_or_default(),
            launch.dealing.is_no_guess(),
        );
        application.activate_action(START_ACTION, Some(&parameter.to_variant()));
    }
    if let Some(day) = launch.daily {
        application.activate_action(DAILY_ACTION, Some(&day.to_string().to_variant()));
    }
    let mut arguments = vec![APP_ID.to_owned()];
    arguments.extend(launch.file.as_deref().map(uri));
    application.run_with_args(&arguments).into()
}

fn build() -> adw::Application {
    let application = adw::Application::new(Some(APP_ID), gio::ApplicationFlags::HANDLES_OPEN);
    theme::read_once(&application, APP_ID);
    application.connect_startup(|application| {
        compat::close_menus_with_windows();
        super::layout::report::start();
        if let Some(display) = gtk::gdk::Display::default() {
            side_buttons::end_their_presses(&display);
            load_style_sheet(&display);
        }
        close_at_signals(application);
    });
    application.connect_activate(|application| files::show_when_loaded(&window(application)));
    application.connect_open(|application, files, _| {
        if let Some(file) = files.first() {
            files::open_from_outside(&window(application), file);
        }
    });
    let start = gio::ActionEntry::builder(START_ACTION)
        .parameter_type(Some(&StartParameter::static_variant_type()))
        .activate(|application: &adw::Application, _, parameter| {
            if let Some((words, seed, no_guess)) = parameter.and_then(StartParameter::from_variant)
            {
                window(application).model().send(Command::Start {
                    board: words.split(' ').find_map(|word| word.parse().ok()),
                    dealing: Dealing::new(no_guess, words.split(' ').find_map(Difficulty::from_id)),
                    guesses: words.split(' ').find_map(Guesses::from_id),
                    seed: seed.parse().ok(),
                });
            }
        });
    let daily = gio::ActionEntry::builder(DAILY_ACTION)
        .parameter_type(Some(glib::VariantTy::STRING))
        .activate(|application: &adw::Application, _, date| {
            if let Some(day) = date.and_then(|date| date.str()?.parse().ok()) {
                files::open_daily(&window(application), day);
            }
        });
    application.add_action_entries([start.build(), daily.build()]);
    application
}

/// A logout or Ctrl+C closes the window as its button does, so that the game is kept.
fn close_at_signals(application: &adw::Application) {
    for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
        let application = application.clone();
        glib_unix::unix_signal_add_local(signal, move || {
            window(&application).close_without_questions();
            glib::ControlFlow::Continue
        });
    }
}

fn load_style_sheet(display: &gtk::gdk::Display) {
    let style = gtk::CssProvider::new();
    style.load_from_resource("/io/github/a2644375/Minesweeper/style.css");
    let priority = gtk::STYLE_PROVIDER_PRIORITY_APPLICATION;
    gtk::style_context_add_provider_for_display(display, &style, priority);
}

/// The one main window, made when it is first needed.
fn window(application: &adw::Application) -> Window {
    let existing = application
        .windows()
        .into_iter()
        .find_map(|window| window.downcast().ok());
    existing.unwrap_or_else(|| {
        let window = Window::new(application);
        window
            .model()
            .bind(&["settings"], application, follow_color_scheme);
        window
    })
}

fn follow_color_scheme(application: &adw::Application, model: &GameModel) {
    application
        .style_manager()
        .set_color_scheme(match model.settings().0.color_scheme {
            ColorScheme::System => adw::ColorScheme::Default,
            ColorScheme::Light => adw::ColorScheme::ForceLight,
            ColorScheme::Dark => adw::ColorScheme::ForceDark,
        });
}

/// A file manager may pass a URI, but a file's own name may look like one too.
fn uri(argument: &Path) -> String {
    let is_uri = argument.to_string_lossy().contains("://") && !argument.exists();
    let file = if is_uri {
        gio::File::for_commandline_arg(argument)
    } else {
        gio::File::for_path(argument)
    };
    file.uri().into()
}
