//! Names must come out of a file as they went in.

use encoding_rs::{WINDOWS_1251, WINDOWS_1252};
use turnierwart_tournament::files::{ReadError, decode_text};

const WESTERN: [&str; 24] = [
    "Jörg Weiß",
    "Søren",
    "Åsa",
    "Zoë",
    "René",
    "François",
    "Iñaki",
    "João",
    "Niccolò",
    "Þór",
    "Ægir",
    "Maël",
    "Özgür",
    "Loïc",
    "Jérôme",
    "Hélène",
    "O’Neil",
    "Bjørn Sæther",
    "Émile",
    "Siân",
    "Nicolò Cantù",
    "Guðrún",
    "Ümit",
    "Anna – Bert",
];

#[test]
fn one_western_name_is_enough_to_tell_windows_1252() {
    let mut misread = Vec::new();
    for name in WESTERN {
        for text in [name.to_owned(), format!("round,player,opponent,result\n1,{name},Bert,2:0\n")]
        {
            let read = decode_text(&WINDOWS_1252.encode(&text).0);
            misread.extend((read != Ok(text)).then_some(read));
        }
    }
    assert_eq!(misread, []);
}

#[test]
fn another_script_is_told_by_its_names() {
    let text = "Иван Петров\nАнна Смирнова\n";
    assert_eq!(decode_text(&WINDOWS_1251.encode(text).0).as_deref(), Ok(text));
}

#[test]
fn a_sheet_that_the_command_has_appended_to_is_refused_instead_of_doubling_a_name() {
    let line = "1,Jörg Weiß,Bert,2:0\n";
    let bytes = [&WINDOWS_1252.encode(line).0, line.as_bytes()].concat();
    assert_eq!(decode_text(&bytes), Err(ReadError::Encoding));
}

#[test]
fn utf_16_without_its_mark_is_refused_for_its_encoding() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "1,Jörg,Bert,2:0".encode_utf16().flat_map(unit).collect();
        assert_eq!(decode_text(&bytes), Err(ReadError::Encoding));
    }
}
