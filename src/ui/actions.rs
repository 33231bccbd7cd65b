//! Every action of the main window, with its default keys and label. The menus and the list of shortcuts
//! follow from it.

use adw::prelude::*;
use glib::clone;

use super::window::{Window, files};
use super::{dialogs, keyboard, listening, rule_actions, sidebar};
use crate::app::{Command, Course, Learn, Transport, Turn};
use crate::coach::{Lesson, Pattern};
use crate::format::Format;
use crate::game::{Gesture, Rule};
use crate::i18n::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Group {
    Board,
    Game,
    Files,
    Replay,
    Speech,
    Keypad,
    General,
}

impl Group {
    pub(super) const ALL: [Self; 7] = [
        Self::Board,
        Self::Game,
        Self::Replay,
        Self::Speech,
        Self::Keypad,
        Self::Files,
        Self::General,
    ];

    pub(super) fn title(self) -> String {
        match self {
            Self::Board => tr!("Playing"),
            Self::Game => tr!("Game"),
            Self::Files => tr!("Files"),
            Self::Replay => tr!("Replay"),
            Self::Speech => tr!("Screen Reader"),
            Self::Keypad => tr!("Keypad, with Num Lock On"),
            Self::General => tr!("General"),
        }
    }
}

macro_rules! actions {
    ($($group:ident { $($variant:ident $name:literal $keys:tt $label:expr;)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum WindowAction { $($($variant,)*)* }

        impl WindowAction {
            pub(super) const ALL: &[Self] = &[$($(Self::$variant,)*)*];

            /// The name that widgets and menus use.
            pub(super) fn name(self) -> &'static str {
                match self { $($(Self::$variant => concat!("win.", $name),)*)* }
            }

            pub(super) fn group(self) -> Group {
                match self { $($(Self::$variant => Group::$group,)*)* }
            }

            pub(super) fn keys(self) -> &'static [&'static str] {
                match self { $($(Self::$variant => &$keys,)*)* }
            }

            pub(super) fn label(self) -> String {
                match self { $($(Self::$variant => $label,)*)* }
            }
        }
    };
}

actions! {
    Board {
        Flag "flag" ["f"] tr!("Flag the Cell");
        FlagMode "flag-mode" ["m"] tr!("Flag Mode");
        Hint "hint" ["h"] tr!("Hint");
        PreviousLine "previous-line" ["<Shift>h"] tr!("Previous Line of a Proof");
        NextLine "next-line" [] tr!("Next Line of a Proof");
        ShowOdds "show-odds" ["o"] tr!("Show Odds");
    }
    Game {
        NewGame "new-game" ["<Ctrl>n", "F2"] tr!("New Game");
        Retry "retry" ["<Ctrl>r"] tr!("Retry This Board");
        Restore "restore" ["<Shift><Ctrl>t"] tr!("Restore Previous Game");
        Pause "pause" ["p"] tr!("Pause or Resume");
        Undo "undo" ["<Ctrl>z"] tr!("Undo");
        Redo "redo" ["<Shift><Ctrl>z"] tr!("Redo");
        Review "review" ["r"] tr!("Review Game");
        TryAgain "try-again" ["<Shift>r"] tr!("Try the Losing Move Again");
        Why "why" ["w"] tr!("Show Why a Game Was Lost");
        Figures "figures" ["d"] tr!("Show a Result’s Figures");
        Escape "escape" ["Escape"] tr!("Skip, Cancel or Go Back");
        Sound "sound" ["<Ctrl>m"] tr!("Sound");
        Learn "learn" ["<Ctrl>l"] tr!("Learn");
        NextExercise "next-exercise" ["c"] tr!("Next Exercise");
        Puzzles "puzzles" [] tr!("Puzzles");
        Statistics "statistics" ["<Ctrl>i"] tr!("Statistics");
        Daily "daily" ["<Ctrl>d"] tr!("Daily Board");
        CopyResult "copy-result" [] tr!("Copy Result");
        CustomBoard "custom-board" [] tr!("Custom…");
        NoGuess "no-guess" [] tr!("No Guessing");
    }
    Files {
        Save "save" ["<Ctrl>s"] tr!("Save Game");
        Load "load" ["<Ctrl>o"] tr!("Load Game");
        Export "export" ["<Ctrl>e"] tr!("Export…");
        Copy "copy" ["<Ctrl>c"] tr!("Copy Board");
        CopyChallenge "copy-challenge" ["<Shift><Ctrl>c"] tr!("Copy Challenge");
        Paste "paste" ["<Ctrl>v"] tr!("Paste Board");
    }
    Replay {
        PreviousMove "previous-move" ["comma"] tr!("Previous Move");
        NextMove "next-move" ["period"] tr!("Next Move");
        PreviousMark "previous-mark" ["<Shift>g"] tr!("Previous Guess or Mistake");
        NextMark "next-mark" ["g"] tr!("Next Guess or Mistake");
        Slower "slower" ["minus"] tr!("Slower");
        Faster "faster" ["plus"] tr!("Faster");
        Efficiency "efficiency" ["e"] tr!("Show Clicks and Pauses, or Guesses");
        Plan "plan" ["<Shift>e"] tr!("Watch the Plan");
        Race "race" ["<Shift><Ctrl>r"] tr!("Race");
        PlayFromHere "play-from-here" ["<Ctrl>Return"] tr!("Play from Here");
    }
    Speech {
        EarLesson "ear-lesson" ["<Shift>F1"] tr!("Lesson on Playing by Ear");
    }
    General {
        ZoomIn "zoom-in" ["<Ctrl>plus"] tr!("Zoom In");
        ZoomOut "zoom-out" ["<Ctrl>minus"] tr!("Zoom Out");
        ZoomFit "zoom-fit" ["<Ctrl>0"] tr!("Fit to Window");
        BoardMenu "board-menu" ["<Ctrl>b"] tr!("Choose a Board");
        Preferences "preferences" ["<Ctrl>comma"] tr!("Preferences");
        Shortcuts "shortcuts" ["<Ctrl>question"] tr!("Keyboard Shortcuts");
        Help "help" ["F1"] tr!("How to Play");
        About "about" [] tr!("About Minesweeper");
        Quit "quit" ["<Ctrl>q", "<Ctrl>w"] tr!("Quit");
    }
}

impl WindowAction {
    /// The name within the window's own actions.
    pub(super) fn short_name(self) -> &'static str {
        &self.name()["win.".len()..]
    }

    /// Keys that work too, but would clutter the list.
    pub(super) fn other_keys(self) -> &'static [&'static str] {
        match self {
            Self::ZoomIn => &["<Ctrl>equal"],
            Self::Faster => &["equal"],
            Self::Redo => &["<Ctrl>y"],
            _ => &[],
        }
    }

    /// The model's property that enables it.
    fn condition(self) -> Option<&'static str> {
        Some(match self {
            Self::Save => "has-layout",
            Self::Retry => "can-retry",
            Self::NextExercise => "has-exercise",
            Self::Export | Self::Copy => "has-content",
            Self::CopyResult => "has-day-result",
            Self::CopyChallenge => "has-challenge",
            Self::Race => "watching",
            Self::Flag => "can-flag",
            Self::ShowOdds => "can-show-odds",
            Self::Hint => "can-hint",
            Self::PreviousLine => "can-turn-back",
            Self::NextLine => "can-turn-forward",
            Self::Pause => "can-pause",
            Self::Undo => "can-undo",
            Self::Redo => "can-redo",
            Self::Review => "can-review",
            Self::TryAgain => "can-try-again",
            Self::Why => "can-explain",
            Self::Restore => "can-restore",
            Self::Plan => "can-show-plan",
            Self::PlayFromHere => "can-play-from-here",
            _ => return None,
        })
    }

    /// The model's property that it switches.
    fn state(self) -> Option<&'static str> {
        match self {
            Self::FlagMode => Some("flag-mode"),
            Self::ShowOdds => Some("shows-odds"),
            Self::Why => Some("shows-reason"),
            Self::Sound => Some("has-sound"),
            Self::Figures => Some("shows-figures"),
            _ => None,
        }
    }

    fn activate(self, window: &Window) {
        let (model, grid) = (window.model(), window.grid());
        let (send, steer) = (
            |command| model.send(command),
            |to| model.send(Command::Transport(to)),
        );
        let say = |text: String| window.voice().say(&text);
        match self {
            Self::Flag => send(Command::Gesture(Gesture::Flag(grid.aim()))),
            Self::FlagMode => send(Command::FlagMode(!model.flag_mode())),
            Self::Hint => send(Command::Hint {
                near: grid.cursor_cell(),
            }),
            Self::PreviousLine => send(Command::Turn(Turn::Back)),
            Self::NextLine => send(Command::Turn(Turn::Forward)),
            Self::ShowOdds => send(Command::ShowOdds(!model.shows_odds())),
            Self::NewGame => send(Command::NewGame),
            Self::Retry => send(Command::Retry),
            Self::Restore => send(Command::Restore),
            Self::Pause => send(Command::TogglePause),
            Self::Undo => send(Command::Undo),
            Self::Redo => send(Command::Redo),
            Self::Review => send(Command::Review),
            Self::Why => send(Command::ShowReason(!model.shows_reason())),
            Self::Figures => {
                model.edit_settings(|settings| settings.show_figures ^= true);
                say(sidebar::notes::of(model).spoken());
            }
            Self::Escape => send(Command::Escape),
            Self::Sound => window.toggle_sound(),
            Self::Learn => send(Command::Learn(Learn::Overview)),
            Self::NextExercise => send(Command::Learn(Learn::Next)),
            Self::TryAgain => send(Command::Learn(Learn::TryAgain)),
            Self::Puzzles => window.begin(Course::Puzzles),
            Self::Statistics => window.show_statistics(),
            Self::Daily => window.show_dialog(&dialogs::calendar(model)),
            Self::CopyResult => files::copy_result(window),
            Self::CustomBoard => window.show_dialog(&dialogs::custom_board(model)),
            Self::NoGuess => {
                let rule = if model.chosen_rules().0.rule() == Rule::NoGuessing {
                    Rule::Classic
                } else {
                    Rule::NoGuessing
                };
                send(Command::Choose(rule_actions::under(model, rule)));
            }
            Self::Save => files::ask_to_save(window),
            Self::Load => files::ask_to_load(window),
            Self::Export => files::ask_to_export(window, Format::Evf),
            Self::Copy => files::copy_board(window),
            Self::CopyChallenge => files::copy_challenge(window),
            Self::Paste => files::paste_board(window),
            Self::PreviousMove => steer(Transport::Step(-1)),
            Self::NextMove => steer(Transport::Step(1)),
            Self::PreviousMark => steer(Transport::Mark { forward: false }),
            Self::NextMark => steer(Transport::Mark { forward: true }),
            Self::Slower => steer(Transport::Faster(-1)),
            Self::Faster => steer(Transport::Faster(1)),
            Self::Efficiency => steer(Transport::ToggleEfficiency),
            Self::Plan => steer(Transport::TogglePlan),
            Self::PlayFromHere => send(Command::PlayFromHere),
            Self::Race => send(Command::Race),
            Self::EarLesson => listening::begin_lesson(window),
            Self::ZoomIn => grid.zoom(1, None),
            Self::ZoomOut => grid.zoom(-1, None),
            Self::ZoomFit => grid.fit(),
            Self::BoardMenu => window.show_board_menu(),
            Self::Preferences => window.show_dialog(&dialogs::preferences(model, grid.side())),
            Self::Shortcuts => window.show_dialog(&dialogs::shortcuts(&model.settings().0)),
            Self::Help => window.show_dialog(&dialogs::how_to_play(&model.settings().0)),
            Self::About => window.show_dialog(&dialogs::about()),
            Self::Quit => window.close(),
        }
    }
}

/// Gives the window its actions, each bound to the properties that enable and switch it.
pub(super) fn install(window: &Window, application: &adw::Application) {
    let model = window.model();
    for &action in WindowAction::ALL {
        let name = action.short_name();
        let simple = match action.state() {
            Some(_) => gio::SimpleAction::new_stateful(name, None, &false.into()),
            None => gio::SimpleAction::new(name, None),
        };
        if let Some(property) = action.state() {
            let as_state = |_: &_, is_on: bool| Some(is_on.to_variant());
            model
                .bind_property(property, &simple, "state")
                .transform_to(as_state)
                .sync_create()
                .build();
        }
        if let Some(property) = action.condition() {
            model
                .bind_property(property, &simple, "enabled")
                .sync_create()
                .build();
        }
        simple.connect_activate(clone!(
            #[weak]
            window,
            move |_, _| action.activate(&window)
        ));
        window.add_action(&simple);
    }
    rule_actions::install(window);
    with_text(window, "lesson", |window, id| {
        Lesson::from_id(id).map(|lesson| window.begin(Course::Lesson(lesson)))
    });
    with_text(window, "drill", |window, id| {
        let clicks = (id == Lesson::SavingClicks.id()).then_some(Course::Clicks);
        (Pattern::from_id(id).map(Course::Drills).or(clicks)).map(|course| window.begin(course))
    });
    let export = with_text(window, "export-as", |window, extension| {
        Format::from_extension(extension).map(|format| files::ask_to_export(window, format))
    });
    model
        .bind_property("has-content", &export, "enabled")
        .sync_create()
        .build();
    keyboard::attach(window, application);
}

/// Adds an action whose parameter is a text.
fn with_text(
    window: &Window,
    name: &str,
    run: fn(&Window, &str) -> Option<()>,
) -> gio::SimpleAction {
    let action = gio::SimpleAction::new(name, Some(glib::VariantTy::STRING));
    action.connect_activate(clone!(
        #[weak]
        window,
        move |_, text| {
            text.and_then(|text| run(&window, text.str()?));
        }
    ));
    window.add_action(&action);
    action
}
