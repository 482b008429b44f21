//! What stands behind a link's `#`: a version, a dot, the packed snapshot, and a closing letter.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::Snapshot;

const VERSION: u32 = 1;
/// Chats leave a final `-` or `_` out of a link.
const END: char = 'x';
const MOST_UNPACKED_BYTES: usize = 256 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Empty,
    /// Or cut short.
    Damaged,
    TooLarge,
    TooNew,
}

/// Why a link would not open on the players' phones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkObstacle {
    /// Only this device, or its network, reaches the app.
    LocalAddress,
    NoSignal,
}

impl LinkObstacle {
    /// This device's signal stands for the room's.
    pub fn of(is_https: bool, host: &str, is_online: bool) -> Option<Self> {
        let last_label = host.trim_end_matches('.').rsplit_once('.').map(|(_, last)| last);
        let is_public = last_label.is_some_and(|last| {
            last.starts_with(char::is_alphabetic)
                && !["localhost", "local", "lan", "internal", "arpa"].contains(&last)
        });
        match (is_https && is_public, is_online) {
            (false, _) => Some(Self::LocalAddress),
            (true, false) => Some(Self::NoSignal),
            (true, true) => None,
        }
    }
}

impl Snapshot {
    pub fn link(&self, page: &str) -> String {
        let bytes = postcard::to_allocvec(self).expect("lists of known length always serialize");
        let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&bytes, 9));
        format!("{page}#{VERSION}.{packed}{END}")
    }

    /// Reads what follows the `#`.
    pub fn from_fragment(fragment: &str) -> Result<Self, LinkError> {
        if fragment.is_empty() {
            return Err(LinkError::Empty);
        }
        let (version, rest) = fragment.split_once('.').ok_or(LinkError::Damaged)?;
        match version.parse::<u32>() {
            Ok(VERSION) => {}
            Ok(later) if later > VERSION => return Err(LinkError::TooNew),
            _ => return Err(LinkError::Damaged),
        }
        // A sentence's last mark can end up in the link.
        let packed = rest.trim_end_matches(['.', ',', ')', '!']).strip_suffix(END);
        let packed = packed.and_then(|text| URL_SAFE_NO_PAD.decode(text).ok());
        let bytes = decompress_to_vec_zlib_with_limit(
            &packed.ok_or(LinkError::Damaged)?,
            MOST_UNPACKED_BYTES,
        )
        .map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => LinkError::TooLarge,
            _ => LinkError::Damaged,
        })?;
        postcard::from_bytes(&bytes).map_err(|_| LinkError::Damaged)
    }
}
