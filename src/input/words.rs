//! Lists of words and items.

use anyhow::{Result, ensure};

use super::literal::Literal;
use super::{Source, fields};
use crate::text::{composed, quoted, unquoted};

/// The words of a dictionary: one a line, separated by spaces or commas, or a list as in JSON.
pub(crate) fn read_words(source: &Source) -> Result<Vec<String>> {
    let mut words = Vec::new();
    let mut add = |line: usize, items: Option<Vec<&str>>| {
        let items = items.ok_or_else(|| {
            source.error_at(line, "expected a list of words, with none of them empty")
        })?;
        words.extend(items.into_iter().map(String::from));
        anyhow::Ok(())
    };
    if source.text.trim_start().starts_with(['[', '{']) || source.text.contains("= [") {
        for literal in Literal::all_in(source)? {
            let list = literal.field(&["words", "wordDict", "dictionary"]).unwrap_or(&literal);
            add(list.line, list.words().filter(|items| !items.contains(&"")))?;
        }
    } else {
        for line in source.lines().filter(|line| !fields::is_comment(line.text)) {
            let text = line.text.replace(';', ",");
            let text = text.trim_end().trim_end_matches(',');
            if !text.is_empty() {
                add(line.number, items(text))?;
            }
        }
    }
    if words.is_empty() {
        return Err(source.error("found no words; write one a line"));
    }
    Ok(words)
}

/// The items of a command line, separated by spaces or commas, perhaps in the brackets of a pasted list.
pub(crate) fn split_items(arguments: &[String]) -> Result<Vec<String>> {
    if arguments.is_empty() {
        return Ok(Vec::new());
    }
    let joined = composed(&arguments.join(" "));
    let text = joined.trim();
    let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let items = items(inside.filter(|inside| !inside.contains(['[', ']'])).unwrap_or(text))
        .unwrap_or_default();
    ensure!(
        !items.is_empty() && arguments.iter().all(|argument| !argument.trim().is_empty()),
        "there is an empty item in {}; separate items by spaces or by one comma",
        quoted(&joined)
    );
    Ok(items.into_iter().map(String::from).collect())
}

/// `None` if an item is empty.
fn items(text: &str) -> Option<Vec<&str>> {
    let has_gap = text.split(',').any(|part| part.trim().is_empty());
    let items: Vec<_> = text.split(',').flat_map(str::split_whitespace).map(unquoted).collect();
    (!has_gap && !items.contains(&"")).then_some(items)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(arguments: &[&str]) -> Result<Vec<String>> {
        split_items(&arguments.iter().map(|&argument| argument.into()).collect::<Vec<_>>())
    }

    #[test]
    fn items_are_separated_by_spaces_or_commas() {
        for arguments in [
            &["a", "b", "c"][..],
            &["a,b,c"],
            &["a,", "b,", "c"],
            &["a b", "c"],
            &["['a', 'b', 'c']"],
        ] {
            assert_eq!(split(arguments).unwrap(), ["a", "b", "c"]);
        }
    }

    #[test]
    fn empty_items_are_refused() {
        for arguments in [&["a,,b"][..], &["a", "", "b"], &[""], &["a,"], &[",a"], &["[]"]] {
            assert!(split(arguments).unwrap_err().to_string().contains("empty item"));
        }
    }

    #[test]
    fn a_dictionary_reads_in_every_spelling() {
        for text in [
            "# pets\ncat\n\ndog\n",
            "cat, dog,\n",
            "cat;dog",
            "[\"cat\",\n\"dog\"]",
            "words = ['cat', 'dog']",
            "{\"words\": [\"cat\", \"dog\"]}",
        ] {
            assert_eq!(read_words(&Source::new("f", text)).unwrap(), ["cat", "dog"], "{text}");
        }
        let error = read_words(&Source::new("f", "a\nb,,c")).unwrap_err();
        assert!(error.to_string().starts_with("f, line 2"));
    }
}
