//! The keys in force. No key has two meanings, and whatever a game needs always has a key.

use super::{Rebindings, Stroke};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freedom {
    Fixed,
    /// It may have other keys, but not none.
    Needed,
    Free,
}

/// Something that a key can do.
#[derive(Clone, Debug)]
pub struct Binding<Id> {
    pub id: Id,
    /// From [`Rebindings::setting`].
    pub setting: String,
    pub freedom: Freedom,
    pub defaults: Vec<Stroke>,
    /// Unlisted keys that work beside the defaults, unless they are wanted elsewhere.
    pub spares: Vec<Stroke>,
}

/// Why keys cannot be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal<Id> {
    Fixed(Id),
    /// This would be left without a key.
    Needed(Id),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change<Id> {
    pub rebindings: Rebindings,
    /// Who loses which key, and the keys that it has afterwards.
    pub clashes: Vec<(Id, Stroke, Vec<Stroke>)>,
}

#[derive(Clone, Debug)]
pub struct Keymap<Id> {
    rows: Vec<(Binding<Id>, Vec<Stroke>)>,
    rebindings: Rebindings,
    ignored: Vec<String>,
}

impl<Id: Copy + PartialEq> Keymap<Id> {
    /// A rebinding wins over a default. One that breaks the rules is ignored, and only that one.
    pub fn new(bindings: &[Binding<Id>], rebindings: &Rebindings) -> Self {
        let (mut rebindings, mut ignored) = (rebindings.clone(), Vec::new());
        loop {
            match share_out(bindings, &rebindings) {
                Ok(keys) => {
                    let rows = bindings.iter().cloned().zip(keys).collect();
                    return Self {
                        rows,
                        rebindings,
                        ignored,
                    };
                }
                Err(culprit) => {
                    rebindings.0.remove(culprit);
                    ignored.push(culprit.to_owned());
                }
            }
        }
    }

    /// The settings that could not be followed.
    pub fn ignored(&self) -> &[String] {
        &self.ignored
    }

    pub fn keys(&self, id: Id) -> &[Stroke] {
        self.row(id).map_or(&[], |(_, keys)| keys)
    }

    pub fn defaults(&self, id: Id) -> &[Stroke] {
        self.row(id).map_or(&[], |(binding, _)| &binding.defaults)
    }

    pub fn find(&self, stroke: Stroke) -> Option<Id> {
        let listed = self.rows.iter().find(|(_, keys)| keys.contains(&stroke));
        let spare = || {
            let mut unchanged = self
                .rows
                .iter()
                .filter(|(binding, keys)| binding.defaults == *keys);
            unchanged.find(|(binding, _)| binding.spares.contains(&stroke))
        };
        listed.or_else(spare).map(|(binding, _)| binding.id)
    }

    /// Whether the player picked this key for something. A default is no pick.
    pub fn is_chosen(&self, stroke: Stroke) -> bool {
        let mut rows = self.rows.iter();
        rows.any(|(binding, keys)| keys.contains(&stroke) && !binding.defaults.contains(&stroke))
    }

    /// Gives `id` these keys. Whatever had one loses it, and gets the old keys of `id` in
    /// exchange if it cannot do without.
    pub fn assign(&self, id: Id, wanted: &[Stroke]) -> Result<Change<Id>, Refusal<Id>> {
        let without_wanted = |keys: &[Stroke]| {
            Vec::from_iter(keys.iter().copied().filter(|key| !wanted.contains(key)))
        };
        let mut given_up = without_wanted(self.keys(id));
        let (mut rebindings, mut clashes) = (self.rebindings.clone(), Vec::new());
        for (binding, before) in &self.rows {
            let lost = before.iter().find(|key| wanted.contains(key));
            let mut after = without_wanted(before);
            if binding.id == id {
                after = wanted.to_vec();
            } else if let Some(&lost) = lost {
                if after.is_empty() && binding.freedom == Freedom::Needed {
                    after = std::mem::take(&mut given_up);
                }
                clashes.push((binding.id, lost, after.clone()));
            }
            match binding.freedom {
                Freedom::Fixed if after != *before => return Err(Refusal::Fixed(binding.id)),
                Freedom::Needed if after.is_empty() => return Err(Refusal::Needed(binding.id)),
                _ if after == binding.defaults => rebindings.0.remove(&binding.setting),
                _ => rebindings.0.insert(binding.setting.clone(), after),
            };
        }
        Ok(Change {
            rebindings,
            clashes,
        })
    }

    fn row(&self, id: Id) -> Option<&(Binding<Id>, Vec<Stroke>)> {
        self.rows.iter().find(|(binding, _)| binding.id == id)
    }
}

/// The keys of each binding, or the name of a rebinding that stands in the way.
fn share_out<'a, Id>(
    bindings: &'a [Binding<Id>],
    rebindings: &Rebindings,
) -> Result<Vec<Vec<Stroke>>, &'a str> {
    let chosen = |binding: &Binding<Id>| rebindings.0.get(&binding.setting);
    let claimant = |key: &Stroke| {
        let claims =
            |binding: &&Binding<Id>| chosen(binding).is_some_and(|keys| keys.contains(key));
        bindings
            .iter()
            .find(claims)
            .map(|binding| binding.setting.as_str())
    };
    let keys_of = |binding: &'a Binding<Id>| {
        let (own, freedom) = (binding.setting.as_str(), binding.freedom);
        if let Some(keys) = chosen(binding) {
            let is_allowed =
                freedom == Freedom::Free || freedom == Freedom::Needed && !keys.is_empty();
            let is_first = keys.iter().all(|key| claimant(key) == Some(own));
            return (is_allowed && is_first).then(|| keys.clone()).ok_or(own);
        }
        let mut keys = binding.defaults.clone();
        // A key of the keypad also stands for its twin, if the player has a use for that.
        let is_picked = |twin: Stroke| {
            let picks = |other: &Binding<Id>| {
                chosen(other).is_some_and(|keys| keys.contains(&twin))
                    && !other.defaults.contains(&twin)
            };
            bindings.iter().any(picks)
        };
        keys.retain(|key| claimant(key).is_none() && !key.twin().is_some_and(is_picked));
        match (binding.defaults.iter().find_map(claimant), freedom) {
            (Some(taker), Freedom::Fixed) => Err(taker),
            (Some(taker), Freedom::Needed) if keys.is_empty() => Err(taker),
            _ => Ok(keys),
        }
    };
    bindings.iter().map(keys_of).collect()
}
