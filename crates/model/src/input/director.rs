//! The inputs of `director`.

macro_rules! director_inputs {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Fires a storylet now, whatever its cooldown, phase and conditions, and with no card drawn.
        Trigger trigger {
            /// Which.
            storylet: Name,
        } {
            /// Where.
            place: Option<Name>,
            /// By role, who is to have it, whatever its conditions. The rest are cast as usual.
            cast: Named<Name>,
        }
        /// Raises or lowers the intensity of a subject.
        Bump bump {
            /// By how much.
            by: Bounded<-1, 1>,
        } {
            /// Which. It exists by being used. Default: `world`.
            subject: Option<Name>,
        }
        /// Draws the next card of a deck, which fires if it is eligible and is spent either way.
        DrawCard draw_card {
            /// Which deck.
            deck: Name,
        } {}
    }};
}
pub(super) use director_inputs;
