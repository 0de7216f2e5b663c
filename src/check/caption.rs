//! The words that introduce each answer of a printout. Answers under the same words come from one print statement.

use std::iter;
use std::rc::Rc;

use super::answer_reader::Printed;
use super::role::{
    Role, has_a_word, heading_after_a_prompt, is_a_prompt, names_a_try, role, without_prompts,
};
use super::stretches::Stretches;
use crate::input::{LongText, wording_of, words_of};

#[derive(Debug, Default)]
pub(super) struct Caption {
    pub(super) text: String,
    /// Without the likes of `2`, `2nd` and `B`, which change each time that it is printed.
    pub(super) wording: String,
    pub(super) role: Role,
    /// It stands on the line of its answer, and not above it.
    pub(super) is_inline: bool,
    /// It introduces a list of answers, as in `[[1, 2]]`.
    pub(super) is_of_a_list: bool,
}

impl Caption {
    fn new(text: &str, is_inline: bool) -> Self {
        let is_fixed = |word: &String| word.len() > 1 && !word.starts_with(char::is_numeric);
        let words = Vec::from_iter(words_of(text).filter(is_fixed));
        let kept = if words.is_empty() { text.into() } else { words.concat() };
        let wording = wording_of(&kept);
        Self { text: text.trim().into(), wording, role: role(text), is_inline, is_of_a_list: false }
    }

    pub(super) fn above(line: &str) -> Self {
        // Any words before `Solution 1:` are a prompt. Before other captions, only known ones are.
        let line = heading_after_a_prompt(line).unwrap_or_else(|| without_prompts(line));
        let mut caption = Self::new(line, false);
        // `Array: [1, 2]` holds the question, and so does not lead up to it.
        let value =
            line.trim_start_matches(['=', '[', '(', ' ']).split_once([':', '=', '[', '{', '(']);
        let holds_it = value.is_some_and(|(_, value)| value.contains(char::is_alphanumeric))
            && !line.trim_end().ends_with(':');
        if matches!(caption.role, Role::Question | Role::Expected) && holds_it {
            caption.role = Role::Unknown;
        }
        caption
    }

    /// The words before an answer on its line and after it, as in `Trying [0, 1] failed`.
    fn on(line: &str) -> Option<Self> {
        let list = line.find(['[', '{', '(']);
        let colon = line[..list.unwrap_or(line.len())].rfind(':').map(|colon| colon + 1);
        let (before, rest) =
            line.split_at(colon.or(list).or(line.find(char::is_numeric)).unwrap_or(0));
        let after = rest.rsplit_once([']', '}', ')']).map_or("", |(_, after)| after);
        // A long line is cut short, perhaps within a list.
        let after = if after.contains(['[', '{', '(']) { "" } else { after };
        let mut caption = Self::new(&format!("{before}{after}"), true);
        // One number after a prompt is what was typed.
        if is_a_prompt(line) && rest.trim().parse::<i64>().is_ok() {
            caption.role = Role::Question;
        }
        let is_a_label = colon.or(list).is_some() && !caption.wording.is_empty();
        (is_a_label || has_a_word(before)).then_some(caption)
    }
}

/// The caption of each answer: the words on its own line, or else the last line of words above it, or
/// else that of the answer before. Answers that are `set_aside` have taken theirs with them.
pub(super) fn captions(
    text: &LongText,
    answers: &[Printed],
    set_aside: &Stretches,
    is_start: impl Fn(&Printed) -> bool,
) -> Vec<Rc<Caption>> {
    let mut lines = (1..).zip(text.lines()).peekable();
    let mut captions = Vec::<Rc<Caption>>::new();
    let mut tries = 0;
    for (at, answer) in answers.iter().enumerate() {
        let (mut heading, mut is_apart) = (None, false);
        while let Some((number, line)) = lines.next_if(|(number, _)| number < answer.lines.start())
        {
            if set_aside.contains(number) {
                heading = Some(String::new());
            } else if has_a_word(&line) {
                heading = Some(line);
            } else {
                is_apart = true;
            }
        }
        let mut own = iter::from_fn(|| lines.next_if(|(number, _)| number <= answer.lines.end()));
        let (first, last) = (own.next(), own.last());
        // Where each row has a label, as in `WA: red`, none is that of the whole, unless it names a try.
        let is_alone = last.is_none_or(|(_, line)| Caption::on(&line).is_none());
        let label = (first.as_ref().and_then(|(_, line)| Caption::on(line)))
            .filter(|label| is_alone || names_a_try(&label.text));
        let goes_on = |before: &&Rc<Caption>| {
            let was_start = is_start(&answers[at - 1]);
            match before.role {
                _ if first.is_none() => true,
                // A title may run on into the first answer.
                Role::Answers if at == 1 => true,
                _ if before.is_inline => false,
                Role::Answers | Role::Expected => true,
                Role::Question => !is_apart && !was_start,
                Role::Try if tries > 1 => !is_apart,
                Role::Try | Role::Unknown => !(is_apart && was_start),
            }
        };
        let shares_a_line =
            |at: usize| answers.get(at + 1).is_some_and(|next| next.lines == answers[at].lines);
        // One statement has printed each answer, and now another prints them all.
        let starts_a_list =
            first.is_some() && at > 1 && shares_a_line(at) && !shares_a_line(at - 2);
        let is_of_a_list =
            starts_a_list || first.as_ref().is_some_and(|(_, line)| line.contains("[["));
        let own = (label.or_else(|| heading.as_deref().map(Caption::above)))
            .or_else(|| starts_a_list.then(Caption::default))
            .map(|own| Caption { is_of_a_list, ..own });
        let inherited = || captions.last().filter(goes_on).cloned();
        let is_a_try = own.as_ref().is_some_and(|own| own.role == Role::Try);
        captions.push(own.map(Rc::new).or_else(inherited).unwrap_or_default());
        tries += usize::from(is_a_try);
    }
    captions
}
