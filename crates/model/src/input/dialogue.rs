//! The inputs of `dialogue`.

macro_rules! dialogue_inputs {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Starts a talk, ending any other that the speaker is in. The game decides who is near enough.
        StartTalk start_talk {
            /// The speaker, whose choices come from `answer`.
            person: Name,
            /// Their partner, who must be awake.
            other: Name,
        } {}
        /// Takes one of the options on show in a talk.
        Answer answer {
            /// The speaker.
            person: Name,
            /// Which, counting from 0.
            option: Whole<1000>,
        } {}
        /// Breaks off a talk with no goodbye.
        EndTalk end_talk {
            /// The speaker.
            person: Name,
        } {}
    }};
}
pub(super) use dialogue_inputs;
