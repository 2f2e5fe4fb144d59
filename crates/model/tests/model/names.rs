use fateloom_model::id::{AbilityId, ActionId, CueId, FeelingId, Id, RegionId, SkillId, TagId, VariableId};
use fateloom_model::names::Names;

#[test]
fn built_in_names_have_their_fixed_ids() {
    let names = Names::default().retired();
    assert_eq!(names.get("money"), Some(VariableId::MONEY));
    assert_eq!(names.get("sleep"), Some(TagId::SLEEP));
    assert_eq!(
        ["fish", "amphibian", "arthropod"].map(|tag| names.get::<TagId>(tag).unwrap()),
        [TagId::FISH, TagId::AMPHIBIAN, TagId::ARTHROPOD]
    );
    assert_eq!(
        ["brain", "constitution", "dexterity"].map(|ability| names.get::<AbilityId>(ability).unwrap()),
        [AbilityId::BRAIN, AbilityId::CONSTITUTION, AbilityId::DEXTERITY]
    );
    assert!(SkillId::BUILT_IN.iter().all(|(id, name, _)| names.get(name) == Some(*id)));
    assert_eq!(names.get("social"), Some(TagId::SOCIAL));
    assert_eq!(
        ["catharsis", "conscience", "witnessed", "frustrated", "scared"]
            .map(|name| names.get::<FeelingId>(name).unwrap()),
        [
            FeelingId::CATHARSIS,
            FeelingId::CONSCIENCE,
            FeelingId::WITNESSED,
            FeelingId::FRUSTRATED,
            FeelingId::SCARED
        ]
    );
    assert_eq!(names.get("world"), Some(RegionId::DEFAULT));
    assert_eq!(names.get("healed"), Some(CueId::HEALED));
}

#[test]
fn a_dropped_name_keeps_its_id_from_others() {
    let mut first = Names::default();
    let (nap, eat): (ActionId, ActionId) = (first.declare("nap"), first.declare("eat"));

    let mut second = first.retired();
    let sing: ActionId = second.declare("sing");
    assert_eq!(second.declare::<ActionId>("eat"), eat);
    assert_eq!(second.get::<ActionId>("nap"), None);
    assert_eq!(second[nap], "nap");
    assert_eq!(sing.index(), 2);
}
