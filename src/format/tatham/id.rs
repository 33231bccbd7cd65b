//! Game IDs, such as `9x9n10:4,6,mcd9be27885403d201a720`.

use glib::{Checksum, ChecksumType, Uri};

use crate::format::bitmap;
use crate::format::error::{Fault, checked_size};
use crate::format::text::whole_number;
use crate::game::{Cell, Game, Layout, SavedGame, Size};

/// Reads an ID, bare or at the end of a link to the game. `None` if the text is no ID.
pub(in crate::format) fn read(text: &str) -> Option<Result<SavedGame, Fault>> {
    let id = text.split_once(".html#").map_or(text, |(_, id)| id);
    // GLib's strings cannot hold a zero.
    let id = Uri::unescape_bytes(&id.replace('\0', " "), None).ok()?;
    let id = str::from_utf8(&id).ok()?;
    let (parameters, description) = id.split_at(id.find([':', '#'])?);
    let is_plausible = is_plausible(parameters, description);
    // After a hash comes a random seed, as it does after an `r`.
    read_parts(parameters, description.strip_prefix(':').unwrap_or("r")).filter(|_| is_plausible)
}

/// The two halves of an ID. `None` if the first gives no size.
pub(super) fn read_parts(parameters: &str, description: &str) -> Option<Result<SavedGame, Fault>> {
    let (width, height) = sides(parameters)?;
    Some(checked_size(width, height).and_then(|size| read_description(description, size)))
}

/// A square board may give one side only, but a bare number before a colon is more often a time or a score.
fn is_plausible(parameters: &str, description: &str) -> bool {
    let mines = description.rsplit([':', ',']).next();
    let digits = mines.and_then(|mines| mines.strip_prefix(['m', 'u']));
    parameters.contains(['x', 'n']) || digits.and_then(bitmap::from_hex).is_some()
}

/// What follows the sides only steers that program's generator.
fn sides(parameters: &str) -> Option<(usize, usize)> {
    if !parameters.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    let sides = parameters.split(['n', 'a', 'X']).next()?;
    let (width, height) = sides.split_once('x').unwrap_or((sides, sides));
    whole_number(width).zip(whole_number(height))
}

fn read_description(description: &str, size: Size) -> Result<SavedGame, Fault> {
    if description.starts_with('r') {
        return Err(Fault::SeedOnly);
    }
    let (start, mines) = match description.splitn(3, ',').collect::<Vec<_>>()[..] {
        [column, row, mines] => {
            let (row, column) = whole_number(row)
                .zip(whole_number(column))
                .ok_or(Fault::Header)?;
            (Some(size.cell(row, column).ok_or(Fault::OffBoard)?), mines)
        }
        [mines] => (None, mines),
        _ => return Err(Fault::Truncated),
    };
    let digits = mines.strip_prefix(['m', 'u']).unwrap_or(mines);
    let mut bytes = bitmap::from_hex(digits).ok_or(Fault::Digit)?;
    Fault::check_length(digits.len(), size.area().div_ceil(4))?;
    if mines.starts_with('m') {
        mask_back(&mut bytes, size);
        mask_front(&mut bytes);
    }
    let layout = bitmap::read(&bytes, size);
    Ok(SavedGame {
        start: start.filter(|&cell| !layout.is_mine(cell)),
        ..SavedGame::new(Game::new(layout))
    })
}

/// Writes the masked form, so that the ID gives nothing away to the eye.
pub fn write(layout: &Layout, start: Option<Cell>) -> String {
    let size = layout.size();
    let mut bytes = bitmap::write(layout);
    mask_front(&mut bytes);
    mask_back(&mut bytes, size);
    let mut digits: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    digits.truncate(size.area().div_ceil(4));
    let start = start.map_or_else(String::new, |cell| {
        let (row, column) = size.row_column(cell);
        format!("{column},{row},")
    });
    format!(
        "{}x{}n{}:{start}m{digits}",
        size.width(),
        size.height(),
        layout.board().mines
    )
}

fn mask_front(bytes: &mut [u8]) {
    let (front, back) = bytes.split_at_mut(bytes.len() / 2);
    mask(front, back);
}

fn mask_back(bytes: &mut [u8], size: Size) {
    let spare_bits = bytes.len() * 8 - size.area();
    let (front, back) = bytes.split_at_mut(bytes.len() / 2);
    mask(back, front);
    if let Some(last) = back.last_mut() {
        *last &= u8::MAX << spare_bits;
    }
}

/// XORs `target` with the digests of `key` followed by 0, 1, 2 and so on.
fn mask(target: &mut [u8], key: &[u8]) {
    let stream = (0_u32..).map_while(|count| {
        let mut checksum = Checksum::new(ChecksumType::Sha1)?;
        checksum.update(&[key, count.to_string().as_bytes()].concat());
        Some(checksum.digest())
    });
    for (byte, pad) in target.iter_mut().zip(stream.flatten()) {
        *byte ^= pad;
    }
}
