//! EVFS, the games of one sitting in Metasweeper: each a name, an EVF and a checksum.

use super::bytes::Bytes;
use super::error::{Fault, MAX_GAMES};
use super::evf;
use super::import::Import;

/// There is no signature, so this looks for the first game.
pub(super) fn recognise(bytes: &[u8]) -> bool {
    let [0, _, _, rest @ ..] = bytes else {
        return false;
    };
    let mut rest = Bytes(rest);
    rest.ended_text().is_ok() && matches!(rest.0, [0, _, _, _, game @ ..] if evf::recognise(game))
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Import>, Fault> {
    const EXPERT_CELLS: usize = 30 * 16;
    let mut bytes = Bytes(bytes);
    if bytes.u8()? != 0 {
        return Err(Fault::Header);
    }
    let checksum_bytes = bytes.u16()?.into();
    let (mut games, mut weight) = (Vec::new(), 0);
    while games.is_empty() || !bytes.0.is_empty() {
        let _name = bytes.ended_text()?;
        let length = bytes.u32()? as usize;
        let game = evf::read(bytes.take(length)?)?;
        let _checksum = bytes.take(checksum_bytes)?;
        // A cell is one bit in the file, but several bytes in a game.
        weight += game.layout.size().area().div_ceil(EXPERT_CELLS);
        if weight > MAX_GAMES {
            return Err(Fault::TooManyGames);
        }
        games.push(game);
    }
    Ok(games)
}
