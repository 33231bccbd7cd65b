//! Compact JSON that is quick for boards of chances, where most cells repeat the one before.

use std::io::{self, Write};

use serde_json::ser::{CompactFormatter, Formatter};

#[derive(Default)]
pub(super) struct RepeatedFloats {
    last: f64,
    text: Vec<u8>,
}

impl Formatter for RepeatedFloats {
    fn write_f64<W: ?Sized + Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        match value {
            0.0 => return writer.write_all(b"0.0"),
            1.0 => return writer.write_all(b"1.0"),
            _ if value == self.last => {}
            _ => {
                self.last = value;
                self.text.clear();
                CompactFormatter.write_f64(&mut self.text, value)?;
            }
        }
        writer.write_all(&self.text)
    }
}
