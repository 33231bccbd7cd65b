//! A set of numbers to chord on, and what one more or one less does to the clicks.
//!
//! The set decides a plan's cost. It takes a click for each chord, one for each mine that a chord
//! touches, one for each island that no chord reaches, and one to start each chain. A chain is
//! chords and openings that touch, so that each uncovers the next.

use super::{Ground, Map, Spot};

/// The most links round one cell that do not touch each other: its corners.
const MOST_ARMS: usize = 4;
const CENTRE: u16 = 0b000_010_000;

/// For each set of links in a block, one link of every arm: a part that holds together without
/// the centre. A bit stands for a place in [`Map::block`].
static ARMS: [u16; 512] = {
    let mut table = [0; 512];
    let mut links = 0;
    while links < table.len() {
        let mut left = links as u16 & !CENTRE;
        while left != 0 {
            let mut arm = 1 << left.trailing_zeros();
            table[links] |= arm;
            while arm & left != 0 {
                arm &= left;
                left &= !arm;
                arm |= (arm & 0b011_011_011) << 1 | (arm & 0b110_110_110) >> 1;
                arm |= arm << 3 | arm >> 3;
            }
        }
        links += 1;
    }
    table
};

#[derive(Clone)]
pub(super) struct ChordSet<'a> {
    map: &'a Map,
    sites: Vec<Site>,
    /// The chords on the shore of each opening, under its link. One may be there twice.
    shores: Vec<Vec<Spot>>,
    searches: u32,
    queue: Vec<Spot>,
}

#[derive(Clone, Copy, Default)]
struct Site {
    /// Which places of its block are chords or zeros.
    links: u16,
    /// One spot stands for all the zeros of an opening. Any other stands for itself.
    link: u16,
    /// How many chords are in its block.
    reached: u8,
    /// What the first of those adds to the clicks: a flag, or one open less.
    price: i8,
    /// The last search that came here, and by which arm.
    arm: u8,
    search: u32,
}

impl<'a> ChordSet<'a> {
    pub(super) fn empty(map: &'a Map) -> Self {
        let mut sites = vec![Site::default(); map.ground.len()];
        for (spot, ground) in map.ground.iter().enumerate() {
            sites[spot].link = spot as u16;
            match ground {
                Ground::Mine => sites[spot].price = 1,
                Ground::Island => sites[spot].price = -1,
                _ => {}
            }
        }
        for opening in &map.openings {
            for &zero in opening.iter().filter(|&&it| map.ground[it] == Ground::Zero) {
                sites[zero].link = opening[0] as u16;
                for (place, near) in map.block(zero).into_iter().enumerate() {
                    sites[near].links |= opposite(place);
                }
            }
        }
        Self {
            map,
            shores: vec![Vec::new(); sites.len()],
            sites,
            searches: 0,
            queue: Vec::new(),
        }
    }

    pub(super) fn holds(&self, number: Spot) -> bool {
        self.sites[number].links & CENTRE != 0
    }

    /// Adds a number, or removes it.
    pub(super) fn toggle(&mut self, number: Spot) {
        let step = if self.holds(number) { -1 } else { 1 };
        for (place, near) in self.map.block(number).into_iter().enumerate() {
            let site = &mut self.sites[near];
            site.links ^= opposite(place);
            site.reached = site.reached.wrapping_add_signed(step);
        }
        if self.map.ground[number] == Ground::Shore {
            let mut last = 0;
            for near in self.map.block(number) {
                let link = usize::from(self.sites[near].link);
                if self.map.ground[near] == Ground::Zero && link != last {
                    last = link;
                    match step {
                        1 => self.shores[link].push(number),
                        _ => self.shores[link].retain(|&chord| chord != number),
                    }
                }
            }
        }
    }

    /// The clicks that toggling a number would add.
    pub(super) fn change(&mut self, number: Spot) -> i32 {
        self.change_within(number, i32::MAX).unwrap_or(i32::MAX)
    }

    /// `None` if it is above `most`, which can usually be told without following a chain.
    pub(super) fn change_within(&mut self, number: Spot, most: i32) -> Option<i32> {
        let is_held = self.holds(number);
        let price = |near: Spot| {
            let site = &self.sites[near];
            i32::from(site.price) * i32::from(site.reached == u8::from(is_held))
        };
        // The chord and the start of its chain, which replaces those of the chains that it joins.
        let alone = 2 + self.map.block(number).into_iter().map(price).sum::<i32>();
        let change = |chains: i32| match is_held {
            true => chains - alone,
            false => alone - chains,
        };
        let arms = ARMS[usize::from(self.sites[number].links)];
        let count = arms.count_ones() as i32;
        if change(count).min(change(count.min(1))) > most {
            return None;
        }
        let chains = if count > 1 {
            self.chains(number, arms)
        } else {
            count
        };
        Some(change(chains)).filter(|&change| change <= most)
    }

    /// How many chains the arms are without their centre. All are followed in step, so that the
    /// longest need not be followed to its end.
    fn chains(&mut self, centre: Spot, arms: u16) -> i32 {
        self.searches += 1;
        let Self {
            map,
            sites,
            shores,
            queue,
            ..
        } = self;
        let mut race = Race::new(self.searches, arms.count_ones() as usize);
        queue.clear();
        for (arm, place) in (0..).zip(places(arms)) {
            race.visit(sites, queue, map.block(centre)[place], arm);
        }
        let mut next = 0;
        while race.running > 1 {
            let (link, arm) = (queue[next], sites[queue[next]].arm);
            next += 1;
            if map.ground[link] == Ground::Zero {
                for &chord in shores[link].iter().filter(|&&chord| chord != centre) {
                    race.visit(sites, queue, chord, arm);
                }
            } else {
                let block = map.block(link);
                for near in places(sites[link].links & !CENTRE).map(|place| block[place]) {
                    if near != centre {
                        race.visit(sites, queue, near, arm);
                    }
                }
            }
            race.leave(arm);
        }
        race.chains
    }
}

/// The bit that a cell has in the block of its neighbour at `place`.
fn opposite(place: usize) -> u16 {
    0b100_000_000 >> place
}

fn places(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// One search along the arms of a cell. Arms that meet become one chain.
struct Race {
    search: u32,
    chain_of: [u8; MOST_ARMS],
    /// For each chain, its links in the queue.
    waiting: [u16; MOST_ARMS],
    chains: i32,
    /// The chains whose end has not been reached.
    running: i32,
}

impl Race {
    fn new(search: u32, arms: usize) -> Self {
        Self {
            search,
            chain_of: [0, 1, 2, 3],
            waiting: [0; MOST_ARMS],
            chains: arms as i32,
            running: arms as i32,
        }
    }

    fn visit(&mut self, sites: &mut [Site], queue: &mut Vec<Spot>, spot: Spot, arm: u8) {
        let link = usize::from(sites[spot].link);
        let (site, chain) = (&mut sites[link], self.chain_of[usize::from(arm)]);
        if site.search != self.search {
            (site.search, site.arm) = (self.search, arm);
            self.waiting[usize::from(chain)] += 1;
            return queue.push(link);
        }
        let met = self.chain_of[usize::from(site.arm)];
        if met != chain {
            self.waiting[usize::from(chain)] += self.waiting[usize::from(met)];
            self.chain_of = self.chain_of.map(|it| if it == met { chain } else { it });
            self.chains -= 1;
            self.running -= 1;
        }
    }

    fn leave(&mut self, arm: u8) {
        let waiting = &mut self.waiting[usize::from(self.chain_of[usize::from(arm)])];
        *waiting -= 1;
        self.running -= i32::from(*waiting == 0);
    }
}
