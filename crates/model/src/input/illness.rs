//! The inputs of `illness`.

macro_rules! illness_inputs {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Gives someone a course. If it takes, there is an `afflicted` event.
        Afflict afflict {
            /// Who.
            person: Name,
            /// Which.
            course: Name,
        } {
            /// Who gave it to them.
            from: Option<Name>,
            /// How bad. Default: what the course is written for.
            severity: Option<Share>,
        }
        /// Ends someone's course with its immunity, but without its `then`.
        Cure cure {
            /// Who.
            person: Name,
        } {
            /// Which. Default: all.
            course: Option<Name>,
        }
        /// Tends someone's courses, and helps them up if they are down.
        Tend tend {
            /// Who is tended.
            person: Name,
        } {
            /// By whom. They must be there. Default: nobody in particular, with no skill.
            by: Option<Name>,
            /// Which. Default: all that show.
            course: Option<Name>,
        }
        /// Brings the end of someone's phase nearer, or with negative minutes puts it off.
        Hasten hasten {
            /// Who.
            person: Name,
            /// The course.
            course: Name,
            /// By how much.
            minutes: Bounded<-1_000_000_000, 1_000_000_000>,
        } {}
    }};
}
pub(super) use illness_inputs;
