//! Packs made in code.

use fateloom_model::fact::Fact;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;

use crate::diagnostic::PackError;
use crate::pack::Pack;
use crate::source::Origin;
use crate::spec::{
    ActionSpec, BreakSpec, FeelingSpec, GroupSpec, GrowthSpec, JobSpec, LingeringSpec, LinkSpec, List,
    MemorySpec, MetricSpec, NeedSpec, PackSpec, PastimeSpec, PersonSpec, PlaceSpec, RegionSpec, RoutineSpec,
    ScenarioSpec, SkillSpec, SlotSpec, TableSpec, VerbSpec, WishSpec,
};

/// Makes a [`Pack`] in code, with a method for each section of a pack file.
///
/// An entry overrides the fields that it gives of an included one, and replaces one added before.
///
/// ```
/// use fateloom_pack::spec::{ActionSpec, NeedSpec, PersonSpec, PlaceSpec};
/// use fateloom_pack::PackBuilder;
///
/// let pack = PackBuilder::default()
///     .title("The well")
///     .need("thirst", NeedSpec::default().rise(0.1))
///     .action("drink", ActionSpec::default().at("well").minutes([2, 5]).relieves([("thirst", 0.8)]))
///     .place("well", PlaceSpec::default())
///     .person("sam", PersonSpec::default().home("well"))
///     .build()?;
/// assert_eq!(pack.title(), "The well");
/// # Ok::<(), fateloom_pack::PackError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PackBuilder {
    spec: PackSpec,
}

macro_rules! sections {
    ($($section:ident: $spec:ty, $noun:literal;)*) => {$(
        #[doc = concat!("Adds ", $noun, ".")]
        pub fn $section(mut self, id: impl Into<Name>, spec: $spec) -> Self {
            self.spec.$section.0.insert(id.into(), spec);
            self
        }
    )*};
}

macro_rules! declarations {
    ($($list:ident: $nouns:literal;)*) => {$(
        #[doc = concat!("Declares ", $nouns, ".")]
        pub fn $list(mut self, names: impl Into<List<Name>>) -> Self {
            self.spec.$list.0.extend(names.into().0);
            self
        }
    )*};
}

impl Pack {
    /// Starts a pack made in code.
    pub fn builder() -> PackBuilder {
        PackBuilder::default()
    }
}

impl PackBuilder {
    /// Names the pack.
    pub fn title(mut self, title: impl Into<Name>) -> Self {
        self.spec.title = Some(title.into());
        self
    }

    /// Sets the seed of worlds that are given none.
    pub fn seed(mut self, seed: impl Into<Name>) -> Self {
        self.spec.seed = Some(seed.into());
        self
    }

    /// Includes a bundled pack, such as `std/needs`.
    pub fn include(mut self, name: impl Into<Name>) -> Self {
        self.spec.include.0.push(name.into());
        self
    }

    declarations! {
        weekdays: "the names of the days of the week, in order";
        traits: "traits that people can have";
        abilities: "abilities that people can have";
        values: "things that people can care about";
        items: "things that people and places can hold";
        variables: "numbers that each person has";
        tags: "tags that nothing carries yet";
        groups: "groups that nobody is in yet";
        cues: "cues that no lingering effect waits for";
    }

    /// Says what a talk starts with.
    pub fn talk(mut self, spec: crate::spec::TalkSpec) -> Self {
        self.spec.talk = spec;
        self
    }

    /// Says what every child born in play starts with.
    pub fn newborn(mut self, spec: PersonSpec) -> Self {
        self.spec.newborn = spec;
        self
    }

    /// Says which numbers are inherited.
    pub fn blend(mut self, spec: crate::spec::BlendsSpec) -> Self {
        self.spec.blend = spec;
        self
    }

    /// Declares a fact, with its starting value.
    pub fn fact(mut self, id: impl Into<Name>, value: impl Into<Fact>) -> Self {
        self.spec.facts.0.insert(id.into(), value.into());
        self
    }

    /// Gives a setting, such as `core.inertia`, a value in place of its default.
    pub fn setting(mut self, key: impl Into<Name>, value: impl Into<serde_json::Value>) -> Self {
        self.spec.settings.0.insert(key.into(), value.into());
        self
    }

    /// Says how much a kind of event, such as `wish_granted`, matters to the story, from 0 to 1.
    pub fn story(mut self, kind: impl Into<Name>, weight: f64) -> Self {
        self.spec.story.0.insert(kind.into(), weight.into());
        self
    }

    sections! {
        storylet: crate::spec::StoryletSpec, "a storylet";
        deck: List<Name>, "a deck of storylets";
        stage: crate::spec::StageSpec, "a stage of life";
        newcomer: crate::spec::NewcomerSpec, "a kind of newcomer";
        gene: crate::spec::GeneSpec, "a gene";
        line: crate::spec::LineSpec, "a line";
        practice: crate::spec::PracticeSpec, "a practice";
        social_act: crate::spec::SocialActSpec, "a social act";
        approach: crate::spec::ApproachSpec, "an approach";
        thread: crate::spec::ThreadSpec, "a thread";
        promise: crate::spec::PromiseSpec, "a promise";
        learned: crate::spec::LearnedSpec, "something that can be learned about people";
        need: NeedSpec, "a need";
        place: PlaceSpec, "a place";
        person: PersonSpec, "a person";
        slot: SlotSpec, "a kind of slot";
        pastime: PastimeSpec, "a kind of pastime";
        skill: SkillSpec, "a skill";
        action: ActionSpec, "an action";
        job: JobSpec, "a job";
        routine: RoutineSpec, "a routine";
        wish: WishSpec, "a wish or a dream";
        lingering: LingeringSpec, "a lingering effect";
        course: crate::spec::CourseSpec, "a course";
        means: crate::spec::MeansSpec, "a means of harm";
        wound: crate::spec::WoundSpec, "a wound";
        trap: crate::spec::TrapSpec, "a kind of trap";
        might: crate::spec::ConsiderationSpec, "a factor that `harm.might` can name";
        gear: crate::spec::GearSpec, "a weapon, a shield or a piece of armour";
        foe: crate::spec::SheetSpec, "a template for monsters and extras";
        critical: crate::spec::CriticalSpec, "a critical table";
        activity: crate::spec::ActivitySpec, "an activity type";
        venture: crate::spec::VentureSpec, "a template of an activity type";
        party_role: crate::spec::PartyRoleSpec, "a role in a fighting party";
        passive: crate::spec::List<crate::spec::FeedSpec>, "what a passive skill feeds";
        tier_prices: crate::spec::Factor, "what a tier's goods cost against common ones";
        verb: VerbSpec, "a kind of deed";
        exchange: crate::spec::ExchangeSpec, "a kind of exchange";
        topic: crate::spec::TopicSpec, "a topic of conversation";
        manner: crate::spec::MannerSpec, "a manner of speaking";
        good: crate::spec::GoodSpec, "a good";
        chain: crate::spec::ChainSpec, "a production chain";
        task: crate::spec::TaskSpec, "a task";
        feeling: FeelingSpec, "a feeling";
        breakdown: BreakSpec, "a break";
        memory: MemorySpec, "a kind of memory";
        group: GroupSpec, "a group";
        region: RegionSpec, "a region with its strangers";
        table: TableSpec, "a roll table";
        metric: MetricSpec, "a figure of the pack's own";
        scenario: ScenarioSpec, "a test of the pack";
    }

    /// Adds a way between two places.
    pub fn link(mut self, link: LinkSpec) -> Self {
        self.spec.link.0.push(link);
        self
    }

    /// Says how the town grows when asked for more people.
    pub fn growth(mut self, growth: GrowthSpec) -> Self {
        self.spec.growth = growth;
        self
    }

    /// Checks the pack just as if it had been read from a file.
    ///
    /// # Errors
    /// With every mistake in it, each naming its entry and field.
    pub fn build(self) -> Result<Pack, PackError> {
        // JSON writes NaN as null, which is refused wherever a number is wanted but is a sound fact.
        let is_endless = |fact: &Fact| matches!(fact, Fact::Number(number) if !number.is_finite());
        if let Some((id, _)) = self.spec.facts.iter().find(|(_, fact)| is_endless(fact)) {
            return Err(Mistake::impossible(format!("facts.{id}: expected a finite number")).into());
        }
        let json = fateloom_cbor::to_json(&self.spec).map_err(Mistake::impossible)?.to_string();
        Pack::from_text("pack.json", &json, Origin::Built)
    }
}
