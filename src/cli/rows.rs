//! Rows of figures, for programs and spreadsheets.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use crate::text::{printable, printable_json};

/// One array, with an object on each line. Here and below, a row is out before the next is asked for.
pub(super) fn write_json(
    out: &mut impl Write,
    rows: impl IntoIterator<Item = impl Serialize>,
) -> Result<()> {
    write!(out, "[")?;
    for (number, row) in rows.into_iter().enumerate() {
        write!(
            out,
            "{}{}",
            if number == 0 { "" } else { ",\n " },
            printable_json(serde_json::to_string(&row)?)
        )?;
        out.flush()?;
    }
    Ok(writeln!(out, "]")?)
}

/// A header, and a line for each row.
pub(super) fn write_csv(
    out: &mut impl Write,
    rows: impl IntoIterator<Item = impl Serialize>,
) -> Result<()> {
    // Some spreadsheets split at semicolons. As the mark of a comment, one gets its cell quoted.
    let mut table = csv::WriterBuilder::new().comment(Some(b';')).from_writer(out);
    for row in rows {
        table.serialize(row)?;
        table.flush()?;
    }
    Ok(())
}

/// A user's text as a cell. A spreadsheet would run one that starts like a formula.
pub(super) fn inert(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_safe_in_a_spreadsheet() {
        for (text, cell) in [
            ("a.txt", "a.txt"),
            ("=1+1", "'=1+1"),
            ("a;=1+1", "\"a;=1+1\""),
            ("@a,\"b\"", "\"'@a,\"\"b\"\"\""),
            ("\t=1\n", "\\t=1\\n"),
        ] {
            let mut written = Vec::new();
            write_csv(&mut written, [inert(text)]).unwrap();
            assert_eq!(written, format!("{cell}\n").as_bytes());
        }
    }
}
