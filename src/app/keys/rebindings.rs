//! The keys that the player changed. In the settings file each is a line: `key_open = "d space"`.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Stroke;

const PREFIX: &str = "key_";

/// By the name of the setting.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rebindings(pub(super) BTreeMap<String, Vec<Stroke>>);

impl Rebindings {
    /// The name of the setting that holds an action's keys.
    pub fn setting(action: &str) -> String {
        format!("{PREFIX}{}", action.replace('-', "_"))
    }
}

impl Serialize for Rebindings {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let spell =
            |strokes: &[Stroke]| Vec::from_iter(strokes.iter().map(Stroke::to_string)).join(" ");
        out.collect_map(self.0.iter().map(|(name, strokes)| (name, spell(strokes))))
    }
}

impl<'de> Deserialize<'de> for Rebindings {
    /// `input` has every setting that is not otherwise known.
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Value {
            Text(String),
            Other(de::IgnoredAny),
        }

        let read = |(name, value)| match value {
            Value::Text(text) => {
                let strokes = text.split_whitespace().map(Stroke::parse);
                Some((name, strokes.collect::<Option<_>>()?))
            }
            Value::Other(_) => None,
        };
        let settings = BTreeMap::<String, Value>::deserialize(input)?.into_iter();
        let ours = settings.filter(|(name, _)| name.starts_with(PREFIX));
        let read: Option<_> = ours.map(read).collect();
        read.map(Self).ok_or_else(|| de::Error::custom("not a key"))
    }
}
