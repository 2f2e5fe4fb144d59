//! The inputs of `harm`.

macro_rules! harm_inputs {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Harms someone. The `harmed` event gives the wound and their hurt.
        Harm harm {
            /// Who.
            person: Name,
        } {
            /// Who does it.
            by: Option<Name>,
            /// Its kind. Default: the first of its means, or else `harm`.
            kind: Option<Name>,
            /// How bad. Default: 0.
            severity: Option<Share>,
            /// How it reaches them. Default: `blow`.
            via: Option<crate::defs::harm::Way>,
            /// Why. Default: `meant`, or with no doer `accident`.
            intent: Option<crate::defs::harm::Malice>,
            /// The means.
            what: Option<Name>,
            /// The course that it brings. Default: that of its means, or else of its wound.
            course: Option<Name>,
            /// Where. Default: where they are.
            place: Option<Name>,
            /// Who sees it. Default: the others who are there and awake.
            seen_by: Option<List<Name>>,
        }
        /// Has someone land one blow with their best weapon, as in a fight.
        Strike strike {
            /// Who.
            person: Name,
            /// On whom. They must be together.
            other: Name,
        } {
            /// Why. Default: `meant`.
            intent: Option<crate::defs::harm::Malice>,
        }
        /// Sets a trap, which uses up one of its means if the setter has any.
        SetTrap set_trap {
            /// Its kind.
            trap: Name,
        } {
            /// Who sets it.
            by: Option<Name>,
            /// Where. Default: where the setter is.
            place: Option<Name>,
            /// The only one that it is to catch.
            victim: Option<Name>,
            /// Who sees it set. Default: the others who are there and awake.
            seen_by: Option<List<Name>>,
            /// Who was about, and may later be suspected. Default: all who are there.
            about: Option<List<Name>>,
        }
        /// Has a trap catch someone, whatever they know.
        SpringTrap spring_trap {
            /// Its number.
            number: u64,
            /// Whom.
            person: Name,
        } {
            /// Who sees it. Default: the others who are there and awake.
            seen_by: Option<List<Name>>,
            /// Who is about, and may be suspected. Default: all who are there.
            about: Option<List<Name>>,
        }
        /// Does away with a trap, or with what is left of a taint at the place where it was laid.
        Disarm disarm {
            /// Its number.
            number: u64,
        } {
            /// Who does it.
            by: Option<Name>,
        }
        /// Taints a place's pot, its stock of an item, or someone's own. It uses up one of the poison if the doer has any.
        Taint taint {
            /// What a bad serving brings.
            course: Name,
        } {
            /// Who does it.
            by: Option<Name>,
            /// Where. Default: where the holder is, or else the doer.
            place: Option<Name>,
            /// The goods. Default: the pot.
            item: Option<Name>,
            /// Whose goods, if not the place's.
            holder: Option<Name>,
            /// How many servings are bad. Default: 1.
            servings: Option<Whole<1000>>,
            /// How bad. Default: as its means says, or else `harm.dose`.
            severity: Option<Share>,
            /// The only one that it is to reach.
            victim: Option<Name>,
            /// Who sees it done. Default: the others who are there and awake.
            seen_by: Option<List<Name>>,
        }
        /// Names the regions that the game is showing, in which a trap springs only by `spring_trap`.
        SetNear set_near {
            /// All of them.
            regions: List<Name>,
        } {}
    }};
}
pub(super) use harm_inputs;
