//! Points the desktop entry at a program, since a desktop's PATH often lacks cargo's folder.

/// The characters that the Desktop Entry Specification reserves in an argument.
const RESERVED: &str = " \t\n\r\"'\\><~|&;$*?#()`";

/// The entry, with each of its commands starting the program at this absolute path.
pub(super) fn starting(entry: &str, program: &str) -> String {
    let exec = format!("\nExec={}", escape_value(&command(program)));
    entry.replace("\nExec=minesweeper", &exec)
}

fn command(program: &str) -> String {
    // A program's name may not hold "=", and GLib looks for it before it reads "%%" as "%".
    // An argument may hold both.
    if program.contains(['=', '%']) {
        format!(
            "/bin/sh -c {} {}",
            quote(r#"exec "$0" "$@""#),
            quote(program)
        )
    } else {
        quote(program)
    }
}

fn quote(argument: &str) -> String {
    let argument = argument.replace('%', "%%");
    if !argument.contains(|c| RESERVED.contains(c)) {
        return argument;
    }
    let escaped = ['\\', '"', '`', '$']
        .into_iter()
        .fold(argument, |text, c| text.replace(c, &format!("\\{c}")));
    format!("\"{escaped}\"")
}

/// The escapes of any value in the file, which come on top of a command's quoting.
fn escape_value(value: &str) -> String {
    value
        .replace('\\', r"\\")
        .replace('\n', r"\n")
        .replace('\r', r"\r")
        .replace('\t', r"\t")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const ENTRY: &str = "[Desktop Entry]\nExec=minesweeper --board expert\n";

    #[test]
    fn a_plain_path_stays_plain() {
        let entry = starting(ENTRY, "/opt/minesweeper");
        assert!(entry.ends_with("\nExec=/opt/minesweeper --board expert\n"));
    }

    proptest! {
        #![proptest_config(crate::game::testing::seeded(256))]

        #[test]
        fn glib_reads_any_path_back(path in "/[ -~\n\r\té扫]{1,12}") {
            let file = glib::KeyFile::new();
            file.load_from_data(&starting(ENTRY, &path), glib::KeyFileFlags::NONE).unwrap();
            let exec = file.string("Desktop Entry", "Exec").unwrap().replace("%%", "%");
            let words = glib::shell_parse_argv(exec).unwrap();
            prop_assert_eq!(&words[words.len() - 3..], [&path, "--board", "expert"]);
        }
    }
}
