use std::io::{Cursor, Write};

use turnierwart_tournament::files::ReadError;
use turnierwart_tournament::import::{Dates, Opened, Reading, Table, open};
use turnierwart_tournament::{Event, Language, Stamp};
use zip::write::SimpleFileOptions;

pub type Cells = Vec<Vec<String>>;

pub fn tables(bytes: impl AsRef<[u8]>) -> Result<Vec<Table>, ReadError> {
    match open("cube.csv", bytes.as_ref())? {
        Opened::Tables(tables) => Ok(tables),
        Opened::Json(_) => panic!("this is JSON"),
    }
}

/// `2025-03-14 Anna 2–0, Bert 0–2`, by name.
pub fn records(event: &Event) -> String {
    let names = event.full_names();
    let rows = event.standings().into_iter();
    let mut rows: Vec<String> =
        rows.map(|row| format!("{} {}", names[row.player.index()], row.record)).collect();
    rows.sort();
    event.day().map(|day| format!("{day} ")).unwrap_or_default() + &rows.join(", ")
}

/// Each evening's records or its refusal, and then each doubt.
pub fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let tables = match tables(bytes) {
        Ok(tables) => tables,
        Err(error) => return vec![error.to_string()],
    };
    let reading = Reading::of(&tables, Dates::default());
    let events = reading.evenings.iter().map(|evening| evening.event(Stamp::utc(0, 1)));
    let mut lines: Vec<String> = events
        .map(|event| event.map_or_else(|error| error.to_string(), |it| records(&it)))
        .collect();
    lines.extend(reading.unread.iter().map(|(_, error)| error.to_string()));
    let near = reading.near_names(None);
    let doubts =
        reading.doubts.iter().chain(reading.evenings.iter().flat_map(|it| &it.doubts)).chain(&near);
    lines.extend(doubts.map(|doubt| format!("? {}", doubt.message(Language::English))));
    lines
}

pub fn cells(csv: &str) -> Cells {
    csv.lines().map(|line| line.split(',').map(str::to_owned).collect()).collect()
}

pub fn archive(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// A cell `@45730` is a date by its number.
pub fn xlsx(sheets: &[(String, Cells)]) -> Vec<u8> {
    let each = |item: &dyn Fn(usize, &str) -> String| -> String {
        sheets.iter().zip(1..).map(|(sheet, number)| item(number, &sheet.0)).collect()
    };
    let list = each(&|n, name| format!(r#"<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>"#));
    let links = each(&|n, _| {
        format!(
            r#"<Relationship Id="r{n}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/{n}.xml"/>"#
        )
    });
    let mut files = vec![
        ("_rels/.rels".to_owned(), r#"<Relationships><Relationship Id="r" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#.to_owned()),
        ("xl/workbook.xml".to_owned(), format!(r#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>{list}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels".to_owned(), format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml".to_owned(), r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#.to_owned()),
    ];
    for ((_, rows), number) in sheets.iter().zip(1..) {
        let mut xml = "<worksheet><sheetData>".to_owned();
        for (row, line) in rows.iter().zip(1..) {
            xml += &format!(r#"<row r="{line}">"#);
            for (cell, column) in row.iter().zip('A'..) {
                xml += &match cell.strip_prefix('@') {
                    Some(days) => format!(r#"<c r="{column}{line}" s="1"><v>{days}</v></c>"#),
                    None if cell.parse::<u32>().is_ok() => {
                        format!(r#"<c r="{column}{line}"><v>{cell}</v></c>"#)
                    }
                    None => format!(
                        r#"<c r="{column}{line}" t="inlineStr"><is><t>{}</t></is></c>"#,
                        escaped(cell)
                    ),
                };
            }
            xml += "</row>";
        }
        files.push((format!("xl/worksheets/{number}.xml"), xml + "</sheetData></worksheet>"));
    }
    archive(&files.iter().map(|(name, content)| (&**name, &**content)).collect::<Vec<_>>())
}

pub fn ods(sheets: &[(String, Cells)]) -> Vec<u8> {
    let cell = |text: &String| match text.as_str() {
        "" => "<table:table-cell/>".to_owned(),
        text => format!(
            r#"<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>"#,
            escaped(text)
        ),
    };
    let row = |row: &Vec<String>| {
        format!(
            "<table:table-row>{}<table:table-cell/></table:table-row>",
            row.iter().map(cell).collect::<String>()
        )
    };
    let sheet = |(name, rows): &(String, Cells)| {
        format!(
            r#"<table:table table:name="{name}">{}</table:table>"#,
            rows.iter().map(row).collect::<String>()
        )
    };
    ods_of(&sheets.iter().map(sheet).collect::<String>())
}

pub fn ods_of(tables: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"
    );
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}
