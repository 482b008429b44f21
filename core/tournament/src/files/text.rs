//! From bytes to text, in the encodings that editors and spreadsheets save.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::ReadError;
use crate::limits::FILE_BYTES;

/// How much the detector sees, from the first byte that is not ASCII. It is slow.
const SAMPLE_BYTES: usize = 64 * 1024;

/// Decodes UTF-8, UTF-16 or a Windows code page, with every line end turned into `\n`.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    refuse_other_files(bytes)?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    detector.feed(&bytes[..sample], sample == bytes.len());
    // A few names are little to go by, so Western Europe gets the benefit of the doubt.
    let (text, encoding, is_damaged) =
        detector.guess(Some(b"de"), Utf8Detection::Allow).decode(bytes);

    // Ctrl-Z ends a file from DOS.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if is_damaged || text.contains('\0') || would_garble_names(bytes, encoding) {
        return Err(ReadError::Encoding);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn refuse_other_files(bytes: &[u8]) -> Result<(), ReadError> {
    match bytes {
        _ if bytes.len() > FILE_BYTES => Err(ReadError::TooLarge),
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(ReadError::Workbook),
        [b'%', b'P', b'D', b'F', ..] | [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
            Err(ReadError::Foreign)
        }
        _ => Ok(()),
    }
}

/// A sheet from Excel to which the command has appended UTF-8 would have "Jörg" in two spellings,
/// and so twice. The letters of DOS are taken for East Asian ones.
fn would_garble_names(bytes: &[u8], encoding: &'static Encoding) -> bool {
    let is_utf_8 = |line: &[u8]| !line.is_ascii() && str::from_utf8(line).is_ok();
    let is_unicode = encoding.output_encoding() == UTF_8;
    !is_unicode
        && (!encoding.is_single_byte() || bytes.split(|byte| b"\r\n".contains(byte)).any(is_utf_8))
}

/// Text copied from a chat comes with a code fence. Lines keep their numbers.
pub(crate) fn without_fence(text: &str) -> &str {
    let Some(fenced) = text.strip_prefix("```") else { return text };
    let body = fenced.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    body.trim_end().strip_suffix("```").unwrap_or(body)
}
