//! The inputs of `barks`.

macro_rules! bark_inputs {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Has a person say the line that fits best, which counts toward its cooldown and runs its effects.
        Say say {
            /// Who.
            person: Name,
        } {
            /// To whom.
            listener: Option<Name>,
            /// On what. Default: only lines with no topic will do.
            topic: Option<Name>,
            /// Whether to pass over lines with no topic.
            exact: bool,
            /// Another number may draw another line.
            salt: Option<Whole<1_000_000_000>>,
            /// Lines to use only if there is no other.
            avoid: List<Name>,
        }
        /// Has one person put a social act to another, who answers at once.
        Resolve resolve {
            /// Who asks.
            person: Name,
            /// Whom.
            other: Name,
            /// Which social act.
            act: Name,
        } {}
    }};
}
pub(super) use bark_inputs;
