//! Genes, blended values and mutation.

use fateloom::Pack;
use fateloom::input::{AddPerson, Birth, SetGenome};
use fateloom::pack::PersonSpec;
use serde_json::json;

use crate::play::{Play, near};

fn couple(more: &str) -> Play {
    Play::new(&format!(
        "traits = ['merry']\nperson.ann.traits.merry = 0.2\nperson.bo.traits.merry = 0.8
        gene.eyes.alleles = ['brown', 'blue']\n{more}"
    ))
}

/// The ids of that many children of Ann and Bo.
fn brood(play: &mut Play, count: u32) -> Vec<String> {
    (0..count).for_each(|_| _ = play.world.apply(Birth::new(["ann", "bo"])).unwrap());
    play.to(0.0);
    (1..=count).map(|number| format!("born{number}")).collect()
}

fn eyes(play: &Play, who: &str) -> String {
    play.genome(who).unwrap().unwrap().genes["eyes"].shows.clone().unwrap().to_string()
}

#[test]
fn two_carriers_show_a_recessive_allele_in_a_quarter_of_their_children() {
    let mut play = couple("");
    for parent in ["ann", "bo"] {
        play.apply(SetGenome::new(parent).genes([("eyes", ["blue", "brown"])]));
        assert_eq!(eyes(&play, parent), "brown");
    }
    // Four deviations of a binomial(400, 1/4) are 35.
    let blue = brood(&mut play, 400).iter().filter(|child| eyes(&play, child) == "blue").count();
    assert!((65..=135).contains(&blue), "{blue}");
}

#[test]
fn with_no_variation_or_mutation_a_trait_is_just_the_blend() {
    // 0.65 of 0.2 or of 0.8, and 0.35 of their mean.
    let mut play = couple("blend.traits.merry = {}\nsettings.genetics = { variation = 0, mutation = 0 }");
    let children = brood(&mut play, 20);
    let mut merry =
        Vec::from_iter(children.iter().map(|child| play.describe(child).unwrap().traits["merry"]));
    merry.sort_by(f64::total_cmp);
    merry.dedup();
    assert_eq!(merry.len(), 2);
    near(merry[0], 0.305);
    near(merry[1], 0.695);
    near(play.ann().traits["merry"], 0.2);
}

#[test]
fn a_founders_genome_does_not_depend_on_who_came_first() {
    let [one, other] = [["cy", "di"], ["di", "cy"]].map(|order| {
        let mut play = couple("blend = { traits.merry = {}, looks.height = {} }");
        order.into_iter().for_each(|id| _ = play.apply(AddPerson::new(id, PersonSpec::default())));
        ["cy", "di"].map(|who| play.genome(who).unwrap().unwrap())
    });
    assert_eq!(one, other);
    assert_ne!(one[0], one[1]);
}

#[test]
fn a_child_can_mutate_in_a_gene_a_trait_and_a_talent() {
    let mut play = couple(
        "gene.eyes.mutate = 0.1\ngene.eyes.copies = 1\nblend = { traits.merry = {}, talents.swim.founders = [1, 1] }
        settings.genetics = { variation = 0, mutation = 10 }",
    );
    ["ann", "bo"].into_iter().for_each(|who| _ = play.apply(SetGenome::new(who).genes([("eyes", "brown")])));
    brood(&mut play, 1);
    assert_eq!(play.all("mutated", "part"), json!(["gene", "trait", "talent"]));
    assert_eq!(eyes(&play, "born1"), "blue");
    near(play.genome("born1").unwrap().unwrap().values["talent.swim"], 1.4);
}

#[test]
fn express_rules_and_terms_read_the_genome() {
    let mut play = couple(
        "gene.eyes.express = \"if carries(eyes, brown) and carries(eyes, blue) then 'hazel' else null\"
        blend.looks.height = { bounds = [0, 9], express = 'inherited * 10' }
        metric.hazel.sum = \"if gene.eyes == 'hazel' and look.height == 70 then 1 else 0\"",
    );
    play.apply(SetGenome::new("ann").genes([("eyes", ["blue", "brown"])]).looks([("height", 7)]));
    assert_eq!(play.metrics()["hazel"], 1.0);
    play.refuses(SetGenome::new("ann").genes([("eyes", "red")]), "unknown allele `red`");
    play.refuses(SetGenome::new("ann").genes([("eyes", "blue")]).looks([("height", 10)]), "from 0 to 9");
    play.refuses(SetGenome::new("ann").traits([("merry", 0.5)]), "not inherited");
}

#[test]
fn a_gene_with_no_alleles_is_a_load_error_that_names_the_place() {
    for (text, words) in [
        ("title = 'x'\n[gene.eyes]\nmutate = 0.1", ["the gene `eyes` has no alleles", ":2:"]),
        ("gene.eyes.alleles = []", ["the gene `eyes` has no alleles", ":1:"]),
        ("gene.eyes = { alleles = ['a', 'b'], weights = [1] }", ["a weight for each of 2", ":1:"]),
        ("blend.looks.height.bounds = [2, 1]", ["backwards", ":1:"]),
    ] {
        let error = Pack::from_toml(text).unwrap_err().to_string();
        assert!(words.iter().all(|words| error.contains(words)), "{error}");
    }
}
