//! The `Name: value` lines of a text format.

use super::error::{Fault, Typo};
use super::text::whole_number;

/// Each with the number of its line. Names match in any letter case.
#[derive(Default)]
pub(super) struct Options<'a>(Vec<(usize, &'a str, &'a str)>);

impl<'a> Options<'a> {
    /// A line that holds no option is passed over.
    pub(super) fn add(&mut self, number: usize, line: &'a str) -> Result<(), Fault> {
        // Real files have a few dozen.
        const MOST_OPTIONS: usize = 1000;
        if self.0.len() == MOST_OPTIONS {
            return Err(Fault::TooManyValues);
        }
        // An option whose colon was forgotten must not be skipped.
        let split = |signs: &[char]| line.split_once(signs);
        let option = split(&[':', '=']).or_else(|| split(&[' ', '\t']));
        if let Some((name, value)) = option.filter(|(_, value)| !value.is_empty()) {
            self.0.push((number, name.trim(), value.trim()));
        }
        Ok(())
    }

    fn all(&self, name: &str) -> impl Iterator<Item = (usize, &'a str)> {
        let named = self
            .0
            .iter()
            .filter(|option| option.1.eq_ignore_ascii_case(name));
        named.map(|&(number, _, value)| (number, value))
    }

    pub(super) fn get(&self, name: &str) -> Option<&'a str> {
        self.all(name).next().map(|(_, value)| value)
    }

    pub(super) fn is(&self, name: &str, keyword: &str) -> bool {
        self.get(name)
            .is_some_and(|value| value.eq_ignore_ascii_case(keyword))
    }

    /// For an option that changes the game, where a doubt has to be refused.
    pub(super) fn value<T: Copy + PartialEq>(
        &self,
        name: &'static str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let mut found = None;
        for (number, text) in self.all(name) {
            let value = read(text).ok_or(Fault::Typo(number, Typo::Value(name)))?;
            if *found.get_or_insert(value) != value {
                return Err(Fault::Typo(number, Typo::Repeated(name)));
            }
        }
        Ok(found)
    }

    pub(super) fn required_number(&self, name: &'static str) -> Result<usize, Fault> {
        self.value(name, whole_number)?.ok_or(Fault::Missing(name))
    }

    pub(super) fn is_on(&self, name: &'static str) -> Result<bool, Fault> {
        let switch = self.value(name, |text| match &*text.to_ascii_lowercase() {
            "on" | "yes" | "true" | "1" => Some(true),
            "off" | "no" | "false" | "0" => Some(false),
            _ => None,
        });
        Ok(switch?.unwrap_or(false))
    }
}
