//! What a puzzle must tell the engine.

/// The rules of a puzzle, and the choices made so far.
///
/// These are the parts of the recursive solver that differ from puzzle to puzzle:
///
/// ```text
/// solve():
///     if status() is Solved: record the answer; return
///     for choice in candidates():
///         if not allows(choice): continue     // prune
///         place(choice)                       // choose
///         solve()                             // explore
///         unplace(choice)                     // unchoose
/// ```
///
/// They run for every step, so they should neither allocate nor format. Rewinding works by
/// cloning, so input that never changes belongs behind an `Arc`.
pub trait Problem: Clone + Send + 'static {
    /// One decision, such as a square. The candidates of one call all differ.
    type Choice: Copy + Eq + Send;
    /// The `for` loop of one call.
    type Candidates: Iterator<Item = Self::Choice> + Clone + Send;

    /// What to try next. It follows from the state, not from the depth.
    fn candidates(&self) -> Self::Candidates;

    /// Whether this candidate keeps the rules.
    fn allows(&self, choice: Self::Choice) -> bool;

    /// Makes any allowed choice, also one picked by hand.
    fn place(&mut self, choice: Self::Choice);

    /// Takes back the latest choice.
    fn unplace(&mut self, choice: Self::Choice);

    /// What the choices so far amount to.
    fn status(&self) -> Status;

    /// Whether the latest choice removed values from open variables.
    fn narrowed(&self) -> bool {
        false
    }

    /// Runs after each refused candidate.
    fn after_prune(&mut self, _choice: Self::Choice) {}

    /// Runs when an answer is recorded.
    fn after_solution(&mut self) {}

    /// The bytes that a clone holds on the heap, so that checkpoints stay within their budget.
    fn heap_size(&self) -> usize {
        0
    }
}

/// What the choices made so far amount to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// No answer yet: try the candidates.
    Open,
    /// An answer, with nothing below it.
    Solved,
    /// An answer that more choices can extend, as every subset is.
    SolvedAndOpen,
    /// Hopeless, whatever is tried next.
    Failed,
}

impl Status {
    pub(super) fn has_candidates(self) -> bool {
        matches!(self, Self::Open | Self::SolvedAndOpen)
    }
}
