use crossterm::event::KeyCode;

use super::binding::{Context, Key};
use super::table::TABLE;

#[test]
fn no_context_binds_a_key_twice_or_takes_a_clickers_blank_keys() {
    let mut seen = Vec::new();
    for binding in TABLE {
        for &key in binding.actions.iter().flat_map(|(_, keys)| *keys) {
            assert!(!seen.contains(&(binding.context, key)), "{key:?}");
            assert!(!matches!(key, Key::Plain(KeyCode::Char('.' | 'b'))));
            seen.push((binding.context, key));
        }
    }
}

fn heading(context: Context) -> &'static str {
    match context {
        Context::Transport | Context::Calls => "Moving through the search",
        Context::Watch => "Views and modes",
        Context::Race => "In a race",
        Context::WhyNot => "Why not?",
        Context::Gallery => "The gallery",
        Context::WholeTree | Context::Selection | Context::NoSelection => "The whole tree",
        Context::Menu => "The menu",
        Context::Predict | Context::Guess => "Predict, and a lesson's questions",
        Context::Lesson | Context::Exploring => "In a lesson",
        Context::YouChoose => "You choose",
        Context::Help => "The help",
        Context::Typing | Context::Digits => "While typing",
        Context::Always => "Everywhere",
    }
}

/// `UPDATE_DOCS=1 cargo test key_list` rewrites the page.
#[test]
fn the_key_list_in_the_manual_is_the_key_table() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
    let written = std::fs::read_to_string(path).unwrap();
    let mut page = written.split("\n## ").next().unwrap().to_owned();
    let mut headings = Vec::new();
    for title in TABLE.iter().map(|binding| heading(binding.context)) {
        if !headings.contains(&title) {
            headings.push(title);
            page += &format!("\n## {title}\n\n| keys | action |\n| --- | --- |\n");
            for binding in TABLE.iter().filter(|binding| heading(binding.context) == title) {
                page += &format!(
                    "| `{}` | {} |\n",
                    binding.all_keys().replace(" / ", "` / `"),
                    binding.help
                );
            }
        }
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, &page).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), page);
}
