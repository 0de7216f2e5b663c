//! Lists of words and items.

use anyhow::{Result, ensure};

use super::literal::Literal;
use super::word_lines::word_lines;
use super::word_table::TO_KEEP;
use super::{Source, fields, word_table};
use crate::text::{composed, quoted, unquoted};

/// The words of a dictionary: one a line, separated by spaces or commas, or a list as in JSON.
pub(crate) fn read_words(source: &Source) -> Result<Vec<String>> {
    let mut code =
        source.text.lines().filter(|line| !fields::is_comment(line)).map(fields::before_comment);
    let is_literal = source.text.trim_start().starts_with(['[', '{'])
        || code.any(|line| line.contains("= [") || line.contains("= {"));
    let literals = if is_literal { Literal::all_in(source)? } else { Vec::new() };
    let no_list = |line| source.error_at(line, "expected a list of words, with none of them empty");
    let mut rows: Vec<Vec<&str>> = Vec::new();
    for literal in &literals {
        let list = literal.field(&["words", "wordDict", "dictionary"]).unwrap_or(literal);
        rows.push(
            list.words()
                .or_else(|| list.keys_of_numbers())
                .filter(|items| !items.contains(&""))
                .ok_or_else(|| no_list(list.line))?,
        );
    }
    let lines = if is_literal { Vec::new() } else { word_lines(source) };
    let has_a_stop = |text: &str| {
        text.trim_end()
            .strip_suffix('.')
            .is_some_and(|word| word.ends_with(char::is_alphabetic) && !word.contains('.'))
    };
    let have_stops = lines.len() > 1 && lines.iter().all(|line| has_a_stop(line.text));
    if have_stops {
        source.note(format_args!("passed over the full stop that ends each line; {TO_KEEP}"));
    }
    for line in lines {
        let bare = fields::unpunctuated(fields::before_comment(line.text));
        // Alone on its line, "etc." is a word.
        let is_dotted =
            !bare.contains([' ', ',', ';']) && line.text.trim_end() == format!("{bare}.");
        let text = if is_dotted && !have_stops { line.text } else { bare };
        if !text.is_empty() {
            rows.push(items(text, &[',', ';']).ok_or_else(|| no_list(line.number))?);
        }
    }
    let words = if is_literal { rows.concat() } else { word_table::words(source, &rows) };
    if words.is_empty() {
        return Err(source.error("found no words; write one a line"));
    }
    note_odd_word(source, &words);
    Ok(words.into_iter().map(String::from).collect())
}

/// One with a mark at either end, or a number among words, may be a slip, a count or part of a caption.
fn note_odd_word(source: &Source, words: &[&str]) {
    let is_figure = |word: &&&str| !word.contains(char::is_alphabetic);
    let are_figures = words.iter().all(|word| is_figure(&word));
    let is_odd = |word: &&&str| {
        is_figure(word) || word.trim_matches(|symbol: char| symbol.is_ascii_punctuation()) != **word
    };
    if let Some(word) = words.iter().find(is_odd).filter(|_| !are_figures) {
        source.note(format!("took {} for a word; if it is none, delete it", quoted(word)));
    }
}

/// The items of a command line, separated by spaces or commas, perhaps in the brackets of a pasted list.
pub(crate) fn split_items(arguments: &[String]) -> Result<Vec<String>> {
    if arguments.is_empty() {
        return Ok(Vec::new());
    }
    let joined = composed(&arguments.join(" "));
    let text = joined.trim();
    let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let items = items(inside.filter(|inside| !inside.contains(['[', ']'])).unwrap_or(text), &[','])
        .unwrap_or_default();
    ensure!(
        !items.is_empty() && arguments.iter().all(|argument| !argument.trim().is_empty()),
        "there is an empty item in {}; separate items by spaces or by one comma",
        quoted(&joined)
    );
    Ok(items.into_iter().map(String::from).collect())
}

/// `None` if an item is empty.
fn items<'a>(text: &'a str, separators: &[char]) -> Option<Vec<&'a str>> {
    let has_gap = text.split(separators).any(|part| part.trim().is_empty());
    let items: Vec<_> =
        text.split(separators).flat_map(str::split_whitespace).map(unquoted).collect();
    (!has_gap && !items.contains(&"")).then_some(items)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::tests::notes_on;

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
    fn what_may_be_no_word_is_noted() {
        for (text, note) in [
            ("cat.\ndog.", "passed over the full stop"),
            ("5\ncat\ndog", "took \"5\" for a word"),
            ("cat. dog, emu", "took \"cat.\" for a word"),
            ("my pets\ncat\ndog", "line 1: took this line for words"),
            ("Word\ncat\ndog", "line 1: took this line for words"),
            ("My pets\ncat dog\nemu yak", "line 1: took this line for words"),
            ("New York\nBoston\nChicago", "line 1: took this line for words"),
            ("WORD\nBREAK\nPROBLEM", "line 1: took this line for words"),
            ("My words\ncat\ndog", "line 1: took this line for a title"),
            ("`cat`\n`dog`", "took \"`cat`\" for a word"),
            ("Pets: cat dog", "line 1: took the start of this line for a label"),
        ] {
            assert!(notes_on(text, read_words).contains(note), "{text}");
        }
        for text in ["I\ncat\ndon't", "cat dog\nemu yak\nox", "1\n12\n2", "नदी\nघर\nहूँ"]
        {
            assert_eq!(notes_on(text, read_words), "", "{text}");
        }
    }

    #[test]
    fn a_dictionary_reads_in_every_spelling() {
        for text in [
            "# pets\ncat\n\ndog\n",
            "cat, dog,\n",
            "cat;dog",
            "cat.\ndog.",
            "Pets:\ncat, dog.",
            "cat\t120\ndog\t45",
            "120 cat\n4.5e-3 dog",
            "word,count\ncat,120\ndog,45",
            "1\tcat\tNOUN\t7%\n2\tdog\tNOUN\t3%",
            "cat:120\ndog:45",
            "2\ncat\ndog",
            "cat (120)\ndog (45)",
            "{\"cat\": 1, \"dog\": 1}",
            "2\ncat/MS po:noun\ndog",
            "cat/M\ndog/SDG",
            "cat/M po:noun\ndog/SDG po:verb",
            "cat\tn\ndog\tVERB",
            "[\"cat\",\n\"dog\"]",
            "words = ['cat', 'dog']",
            "String[] words = {\n\"cat\", \"dog\"\n};",
            "Word list for lab 8\n======\n\ncat\ndog",
            "## Pets\n```text\n- cat\n- dog\n```",
            "Dictionary: cat, dog",
            "# S = {emu, yak}\ncat\ndog",
            "2\ncat dog",
            "{\"words\": [\"cat\", \"dog\"]}",
        ] {
            assert_eq!(read_words(&Source::new("f", text)).unwrap(), ["cat", "dog"], "{text}");
        }
        for text in [
            "1\n12\n2",
            "---\n.-",
            "a 1",
            "and/or\nnan\netc.",
            "a\n1\nb",
            "1\n2\none\ntwo",
            "cat\ndog\nI/O",
            "a b c\nand/OR",
            "i like sam\nmobile ice 7 up",
        ] {
            assert_eq!(
                read_words(&Source::new("f", text)).unwrap(),
                Vec::from_iter(text.split_whitespace())
            );
        }
        let error = read_words(&Source::new("f", "a\nb,,c")).unwrap_err();
        assert!(error.to_string().starts_with("f, line 2"));
    }
}
