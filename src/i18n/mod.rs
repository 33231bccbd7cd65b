//! Translation. Every text that a person reads goes through [`tr!`] or [`trn!`].

pub mod catalogues;
mod languages;

use std::fmt::Display;

use catalogues::DOMAIN;

/// Translates a text and fills in its named placeholders: `tr!("Saved {file}", file = name)`.
/// A text with two meanings gets a context in front: `tr!("direction" => "Right")`.
macro_rules! tr {
    ($context:literal => $text:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::fill(
            &gettextrs::pgettext($context, $text),
            &[$((stringify!($name), &$value as &dyn std::fmt::Display)),*],
        )
    };
    ($text:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::fill(
            &gettextrs::gettext($text),
            &[$((stringify!($name), &$value as &dyn std::fmt::Display)),*],
        )
    };
}

/// Like [`tr!`], with the plural form for a count, which fills in `{n}`.
macro_rules! trn {
    ($one:literal, $many:literal, $count:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let count = $count;
        $crate::i18n::fill(
            &gettextrs::ngettext($one, $many, u32::try_from(count).unwrap_or(u32::MAX)),
            &[("n", &count as &dyn std::fmt::Display)
                $(, (stringify!($name), &$value as &dyn std::fmt::Display))*],
        )
    }};
}

pub(crate) use {tr, trn};

/// Takes the language from the environment. Without a catalogue for it, texts stay English.
/// Call it before any thread starts.
pub fn init() {
    gettextrs::setlocale(gettextrs::LocaleCategory::LcAll, "");
    languages::spell_out();
    if let Some(folder) = catalogues::provide() {
        let _ = gettextrs::bindtextdomain(DOMAIN, folder);
    }
    let _ = gettextrs::bind_textdomain_codeset(DOMAIN, "UTF-8");
    let _ = gettextrs::textdomain(DOMAIN);
}

/// Goes back to English and the decimal point, for texts that scripts read. Call it before any thread starts.
pub fn ignore_locale() {
    gettextrs::setlocale(gettextrs::LocaleCategory::LcMessages, "C");
    gettextrs::setlocale(gettextrs::LocaleCategory::LcNumeric, "C");
}

/// The locale's sign between a whole number and its decimals.
pub fn decimal_point() -> String {
    // SAFETY: nl_langinfo returns a valid C string, and the locale changes only at the start.
    let sign = unsafe { std::ffi::CStr::from_ptr(libc::nl_langinfo(libc::RADIXCHAR)) };
    sign.to_string_lossy().into_owned()
}

/// Replaces each `{name}` in one pass, so that braces in a value stay text.
pub fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let filled = piece.split_once('}').and_then(|(name, rest)| {
            let (_, value) = values.iter().find(|(known, _)| *known == name)?;
            Some(format!("{value}{rest}"))
        });
        text += &filled.unwrap_or_else(|| format!("{{{piece}"));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::fill;

    #[test]
    fn braces_in_a_value_stay_text() {
        let text = fill(
            "{file}: {cause} {other}",
            &[("file", &"{cause}"), ("cause", &7)],
        );
        assert_eq!(text, "{cause}: 7 {other}");
    }
}
