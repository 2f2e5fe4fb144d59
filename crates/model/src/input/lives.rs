//! The inputs of `lifecycle` and `genetics`.

macro_rules! life_inputs {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Makes two people partners, with all that follows when they pair by themselves.
        Pair pair {
            /// One.
            person: Name,
            /// The other.
            other: Name,
        } {}
        /// Has a child born. The `born` event gives its id.
        Birth birth {
            /// None, one or two. The child has the home and the family name of the first.
            parents: List<Name>,
        } {
            /// An id that nobody has had. Default: `born1`, `born2` and so on.
            id: Option<Name>,
            /// Whatever is not to be left to the pack and the parents.
            with: PersonSpec,
        }
        /// Has someone leave for good or die, to be mourned and succeeded.
        Depart depart {
            /// Who.
            person: Name,
        } {
            /// Why. Default: `left`, or `died`.
            why: Option<Name>,
            /// Whether it is a death.
            dies: bool,
        }
        /// Overwrites part of someone's genome, and expresses that part again.
        SetGenome set_genome {
            /// Whose.
            person: Name,
        } {
            /// By gene, an allele for each copy, or one for all.
            genes: Named<List<Name>>,
            /// Inherited values, by trait.
            traits: Named<Amount>,
            /// By skill.
            talents: Named<Amount>,
            /// By action.
            instincts: Named<Amount>,
            /// By look.
            looks: Named<Amount>,
        }
    }};
}
pub(super) use life_inputs;
