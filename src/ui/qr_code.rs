use leptos::prelude::*;
use qrcodegen::{QrCodeEcc, QrSegment};

/// The blank modules that a reader needs around the code.
const QUIET_ZONE: i32 = 4;
/// Without this mark, readers guess the text's encoding.
const UTF_8: u32 = 26;

/// Dark on light in every theme, since some cameras read nothing else.
#[component]
pub fn QrCode(content: String, #[prop(into)] label: String) -> impl IntoView {
    let mut segments = Vec::from_iter((!content.is_ascii()).then(|| QrSegment::make_eci(UTF_8)));
    segments.push(QrSegment::make_bytes(content.as_bytes()));
    let code = qrcodegen::QrCode::encode_segments(&segments, QrCodeEcc::Low).ok()?;
    let mut modules = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            modules += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(view! {
        <svg class="qr-code" viewBox=format!("0 0 {side} {side}") role="img" aria-label=label>
            <rect width=side height=side rx="2" fill="#fff" />
            <path d=modules fill="#000" shape-rendering="crispEdges" />
        </svg>
    })
}
