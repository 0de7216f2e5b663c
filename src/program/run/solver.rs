//! Which of a program's recursive functions is the search.

use anyhow::{Result, bail};

use crate::program::recording::{Act, Ending, Recording, StatementKind};
use crate::text::{listed, quoted};

/// The cycle of functions to follow, or why there is none.
pub(super) fn choose(
    Recording { outline, acts, ending, .. }: &Recording,
    wanted: Option<&str>,
) -> Result<Vec<u32>> {
    let mut calls = vec![0_usize; outline.functions.len()];
    for act in acts {
        if let Act::Call { function, .. } = *act {
            calls[function as usize] += 1;
        }
    }
    let name = |function: u32| outline.function(function).name.as_str();
    let all = || 0..outline.functions.len() as u32;
    let is_wanted = |&function: &u32| wanted.is_none_or(|wanted| name(function) == wanted);
    // A search branches, and calls its helpers. One that recurses, to print a path say, mostly does neither.
    let merit = |cycle: &Vec<u32>| {
        let is_within = |line| outline.owner(line).is_some_and(|owner| cycle.contains(&owner));
        let sites =
            || outline.calls.iter().filter(|site| cycle.contains(&site.to) && is_within(site.line));
        let leads =
            outline.calls.iter().any(|site| is_within(site.line) && !cycle.contains(&site.to))
                && calls[cycle[0] as usize] > 1;
        let loops =
            sites().any(|site| outline.around(site.line, StatementKind::Loop).next().is_some());
        (
            loops,
            leads,
            sites().count() > 1,
            cycle.iter().map(|&function| calls[function as usize]).sum::<usize>(),
        )
    };
    let called = all().filter(is_wanted).filter(|&function| calls[function as usize] > 0);
    if let Some(cycle) = called.map(|function| outline.cycle(function)).max_by_key(merit) {
        return Ok(cycle);
    }

    let file = &outline.file;
    let is_recorded =
        |&function: &u32| wanted.is_some() || outline.calls.iter().any(|site| site.to == function);
    let Some(idle) = all().filter(is_wanted).find(is_recorded).map(name) else {
        match wanted {
            Some(wanted) if outline.functions.is_empty() => {
                bail!("{file} has no function {}, nor any other", quoted(wanted))
            }
            Some(wanted) => bail!(
                "{file} has no function {}; it has {}",
                quoted(wanted),
                listed(all().map(name))
            ),
            None => bail!(
                "no function in {file} calls itself; if one does so in a roundabout way, name it with --function"
            ),
        }
    };
    match ending {
        Ending::Ended => bail!(
            "nothing in {file} calls {idle}; add a main program that calls it on a small example, \
             and not in another process"
        ),
        Ending::Crashed(line, text) => {
            bail!("{file} stopped on line {line}, before it called {idle}: {text}")
        }
        Ending::Overflowed(line) => {
            bail!("{file} ran out of stack on line {line}, before it called {idle}")
        }
        Ending::Starved(line) => {
            bail!("{file} wanted input on line {line} and got none; type it, or pipe it in")
        }
        Ending::Stopped(limit) => {
            bail!("{file} had not called {idle} when it was stopped {}", limit.worded())
        }
        Ending::CutShort => bail!("the recording of {file} ends before {idle} is called"),
    }
}
