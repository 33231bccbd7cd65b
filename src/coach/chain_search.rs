//! Finds the chains on a sheet, breadth first: those of the fewest numbers come first.

use std::rc::Rc;

use super::allowance::Allowance;
use super::chain::{Chain, carried};
use super::rule::{Deduction, Rule};
use super::sheet::{Number, Sheet};

const MOST_NUMBERS: usize = 8;

/// Some of one number's cells, a bit for each.
type Part = u8;

/// What a chain of `length` numbers tells of a part of another number's cells.
struct Offer {
    chain: Rc<Chain>,
    length: usize,
    part: Part,
    mines: usize,
}

impl Offer {
    /// It says as much about the same cells.
    fn matches(&self, caps: bool, part: Part, mines: usize) -> bool {
        let is_as_tight = match caps {
            true => self.mines <= mines,
            false => self.mines >= mines,
        };
        (self.chain.caps, self.part) == (caps, part) && is_as_tight
    }
}

/// A chain, with the cells that its givers leave to its last number, and the mines for them.
struct Remainder {
    chain: Chain,
    part: Part,
    left: usize,
}

/// It stops at the first length at which a deduction `is_enough`.
pub(super) fn chains(
    sheet: &Sheet,
    is_enough: impl Fn(&Deduction) -> bool,
    allowance: &mut Allowance,
) -> Vec<Deduction> {
    let numbers = Vec::from_iter(sheet.numbers().filter(|number| !number.is_plain()));
    let index_of = |other: Number| numbers.binary_search_by_key(&other.at, |it| it.at).ok();
    let partners_of = |number| Vec::from_iter(sheet.partners(number).filter_map(index_of));
    let partners = Vec::from_iter(numbers.iter().map(partners_of));
    let mut offers = Vec::from_iter(numbers.iter().map(|_| Vec::<Offer>::new()));
    let mut found = Vec::new();
    for length in 1..=MOST_NUMBERS {
        for (index, number) in numbers.iter().enumerate() {
            let remainders = remainders(number, &offers[index], length - 1);
            if !allowance.take(1 + remainders.len()) {
                return found;
            }
            for Remainder { chain, part, left } in remainders {
                let (caps, room) = (chain.caps, part.count_ones() as usize);
                if carried(caps, left, room) == Some(0) {
                    found.extend(Rule::Chain(chain).deduce(sheet));
                    continue;
                }
                let chain = Rc::new(chain);
                for &taker in &partners[index] {
                    let part = seen_by(&numbers[taker], number, part);
                    let size = part.count_ones() as usize;
                    let Some(mines) = carried(caps, left, room - size) else {
                        continue;
                    };
                    let says_something = if caps { mines < size } else { mines > 0 };
                    let is_old = |old: &Offer| old.matches(caps, part, mines);
                    if says_something
                        && !chain.has(numbers[taker].at)
                        && !offers[taker].iter().any(is_old)
                    {
                        offers[taker].push(Offer {
                            chain: chain.clone(),
                            length,
                            part,
                            mines,
                        });
                    }
                }
            }
        }
        if found.iter().any(&is_enough) {
            break;
        }
    }
    found
}

/// The cells in a `part` of `number` that `taker` touches, as a part of its own.
fn seen_by(taker: &Number, number: &Number, part: Part) -> Part {
    let is_in_part = |cell| {
        let place = number.cells.iter().position(|own| own == cell);
        place.is_some_and(|place| part >> place & 1 == 1)
    };
    (taker.cells.iter().rev()).fold(0, |seen, cell| seen << 1 | Part::from(is_in_part(cell)))
}

/// Every way to take offers on cells of their own, from `length` numbers in all.
fn remainders(number: &Number, offers: &[Offer], length: usize) -> Vec<Remainder> {
    let mut all = Vec::new();
    for caps in [true, false] {
        let whole = Remainder {
            chain: Chain::of_one(number.at, caps),
            part: Part::MAX >> (8 - number.cells.len()),
            left: number.need,
        };
        take_offers(whole, offers, length, &mut all);
    }
    all
}

fn take_offers(from: Remainder, offers: &[Offer], length: usize, all: &mut Vec<Remainder>) {
    if length == 0 {
        return all.push(from);
    }
    for (index, offer) in offers.iter().enumerate() {
        let fits = offer.chain.caps != from.chain.caps
            && offer.length <= length
            && offer.part & !from.part == 0
            && offer.mines <= from.left;
        if fits {
            let mut chain = from.chain.clone();
            chain.givers.push(offer.chain.clone());
            let rest = Remainder {
                chain,
                part: from.part & !offer.part,
                left: from.left - offer.mines,
            };
            take_offers(rest, &offers[index + 1..], length - offer.length, all);
        }
    }
}
