//! The inputs of `activities`.

macro_rules! activity_inputs {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Starts a venture. For a member of a party it hands in their result for the next phase, and
        /// the leader's first sets the party out.
        Undertake undertake {
            /// Who.
            person: Name,
            /// A venture, or `order:N` for an order on the board.
            venture: Name,
        } {
            /// The minigame's score, which is clamped to 0 to 1. Not used for anyone passive.
            score: Option<Amount>,
            /// The activity type that it must be of. Default: any.
            activity: Option<Name>,
            /// Whom it is done to. Default: the first there who will do.
            target: Option<Name>,
            /// Their role in a fighting party. Default: the one that they are best at.
            role: Option<Name>,
            /// Whether to waive who can, where and with what. It still takes its price, and what they have of its goods.
            regardless: bool,
        }
        /// Has someone form a party for an expedition, which others can join until it sets out.
        Muster muster {
            /// The leader.
            person: Name,
            /// An expedition, or `order:N` for an order on the board.
            venture: Name,
        } {
            /// Their role. Default: the one that they are best at.
            role: Option<Name>,
            /// As for `undertake`.
            regardless: bool,
        }
        /// Has someone join a party that is forming.
        JoinParty join_party {
            /// Who.
            person: Name,
            /// Anyone who is in it.
            other: Name,
        } {
            /// Their role. Default: the one that they are best at.
            role: Option<Name>,
            /// As for `undertake`.
            regardless: bool,
        }
        /// Has someone leave their party, or give up their venture. What it has used is not given back.
        Abandon abandon {
            /// Who.
            person: Name,
        } {}
        /// Turns a player's Passive Mode on or off. In it they play no minigames, and have a fixed modifier.
        SetPassive set_passive {
            /// Who.
            person: Name,
            /// Whether it is on.
            enabled: bool,
        } {}
        /// Has players' ventures and phases last until `settle_venture` or `settle_phase`, whatever their time.
        AwaitRulings await_rulings {
            /// Whether they wait. If not, the dice settle any that are overdue.
            enabled: bool,
        } {}
        /// Ends someone's venture now as the game says, with no dice. Its practice and effects follow as usual.
        SettleVenture settle_venture {
            /// Anyone who is at it.
            person: Name,
            /// How it comes out.
            ending: crate::defs::activities::Ending,
        } {
            /// By item, how many it brings to all members together.
            items: Named<Count>,
            /// The money that it brings. An order's reward counts toward this, and is paid even if it is more.
            money: Option<Count>,
            /// The work done toward its project.
            work: Option<Count>,
            /// The hours of practice that it gives in `skill`: to its target, or else to its leader.
            lesson: Option<Count>,
            /// The skill of that lesson.
            skill: Option<Name>,
            /// By member, the health that they lose, short of the last point.
            wounds: Named<Count>,
        }
        /// Ends a phase of someone's expedition now as the game says, and the party goes on. Not for the last.
        SettlePhase settle_phase {
            /// Anyone in the party.
            person: Name,
            /// How it comes out.
            ending: crate::defs::activities::Ending,
            /// The running quality after it.
            quality: Share,
        } {
            /// How many of its encounters are won.
            won: Option<Whole<1000>>,
            /// How many are lost.
            lost: Option<Whole<1000>>,
            /// The supplies that are left. Default: as they were.
            supplies: Option<Count>,
            /// The cargo after it. Default: as it was.
            cargo: Option<Count>,
            /// By member, the health that they lose, short of the last point.
            wounds: Named<Count>,
            /// The share of their full health that members then get back.
            mending: Option<Share>,
        }
        /// Puts an order on the board. It needs a `skill`, a `venture` or both.
        PostOrder post_order {
            /// How long it stays open.
            minutes: Minutes,
        } {
            /// The skill that it calls for. An arcane one calls for a mage on a fighting expedition.
            skill: Option<Name>,
            /// The venture that fills it. Default: the first that goes by `skill`.
            venture: Option<Name>,
            /// What filling it pays. Default: 0.
            reward: Option<Count>,
            /// Who pays the reward, at once, and gets the goods. Default: the world.
            poster: Option<Name>,
        }
        /// Takes an open order down, and gives its reward back.
        CancelOrder cancel_order {
            /// Its number.
            order: Whole<4_000_000_000>,
        } {}
    }};
}
pub(super) use activity_inputs;
