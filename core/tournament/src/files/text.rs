//! From bytes to text, in the encodings that editors and spreadsheets save.

use super::ReadError;
use crate::limits::FILE_BYTES;

/// Windows-1252 from 0x80 to 0x9f, where it differs from Latin-1. `?` marks the unused bytes.
const WINDOWS_1252: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

/// Decodes UTF-8, UTF-16 or Windows-1252, with every line end turned into `\n`.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(ReadError::Workbook),
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return Err(ReadError::Encoding),
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ if is_binary(bytes) => return Err(ReadError::Foreign),
        _ => eight_bit(bytes)?,
    };
    // Ctrl-Z ends a file from DOS.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn is_binary(bytes: &[u8]) -> bool {
    bytes.starts_with(b"%PDF") || bytes.iter().take(512).filter(|b| (1..9).contains(*b)).count() > 2
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let (pairs, []) = bytes.as_chunks::<2>() else { return Err(ReadError::Truncated) };
    let letters = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)));
    letters.map(|letter| letter.map_err(|_| ReadError::Encoding)).collect()
}

/// Decides byte by byte, because a file that two programs have written to holds both encodings.
fn eight_bit(bytes: &[u8]) -> Result<String, ReadError> {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for &byte in chunk.invalid() {
            match WINDOWS_1252.chars().nth(usize::from(byte.wrapping_sub(0x80))) {
                Some('?') => return Err(ReadError::Encoding),
                letter => text.push(letter.unwrap_or(char::from(byte))),
            }
        }
    }
    Ok(text)
}

/// Text copied from a chat comes with a code fence. Lines keep their numbers.
pub(super) fn without_fence(text: &str) -> &str {
    let Some(fenced) = text.strip_prefix("```") else { return text };
    let body = fenced.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    body.trim_end().strip_suffix("```").unwrap_or(body)
}
