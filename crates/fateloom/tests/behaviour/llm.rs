//! Prompts, and falling back on the written line.

use std::sync::mpsc;

use fateloom::input::{Believe, Deed, Feel, Remember, Say, SetNeed};
use fateloom::llm::{Fallback, Prompt, Reply};

use crate::play::Play;

fn talker() -> Play {
    let mut play = Play::steered(
        "need.hunger = {}\nneed.thirst = {}\ntraits = 'temper'\nperson.ann.traits.temper = 0.9
        person.bob = { name = 'Bob', home = 'house' }\nperson.cat = { name = 'Cat', home = 'house' }
        verb.kick = { says = 'kicked {target}', regard = -0.3 }
        line.hello = { text = 'Evening.', once = true }",
    );
    play.apply(SetNeed::new("ann", "hunger", 0.7)).apply(SetNeed::new("ann", "thirst", 0.5));
    play.apply(Feel::new("ann", "scared")).apply(Deed::new("bob", "kick").receiver("ann"));
    play.apply(Believe::new("ann", "well", "dry").teller("cat")).apply(Believe::new("ann", "@hoard", 3.0));
    play.apply(Remember::new("ann", "fire").importance(9).text("the night of the fire"));
    play
}

fn prompt(play: &Play) -> Prompt {
    play.prompt(&Say::new("ann").listener("bob").topic("the weather")).unwrap().timeout_ms(600_000)
}

#[test]
fn a_prompt_holds_what_the_speaker_is_feels_and_believes() {
    let text = prompt(&talker()).text;
    for part in [
        "You are Ann",
        "temper 0.9",
        "pressing needs: hunger.",
        "you seem scared",
        "You remember: the night of the fire",
        "You believe that Bob kicked Ann at",
        "(you saw it)",
        "that `well` is \"dry\" (Cat told you).\n",
        "is 3 (you know it). Keep this to yourself.",
        "speaking to Bob",
        "is -0.3.",
        "kicked someone × 1",
        "The topic is: the weather",
        "like: Evening.",
        "speech alone",
    ] {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
}

#[test]
fn a_module_that_is_off_is_left_out_of_the_prompt() {
    let mut play = talker();
    play.tune("modules.psyche", false).tune("modules.relations", false).tune("modules.barks", false);
    let prompt = prompt(&play);
    assert!(
        ["mood", "believe", "remember", "regard", "kick", "Evening"]
            .iter()
            .all(|word| !prompt.text.contains(word))
    );
    assert_eq!(prompt.conclude(Err(Fallback::NoModel)).text, "");
}

#[test]
fn each_failure_gives_the_written_line_and_says_why() {
    let (prompt, (_release, held)) = (prompt(&talker()), mpsc::channel::<()>());
    let broken = || Fallback::Failed("no route".into());
    let outcomes = [
        (prompt.conclude(Err(Fallback::NoModel)), Fallback::NoModel),
        (
            prompt
                .clone()
                .timeout_ms(1)
                .send(move |_| held.recv().map(|()| Reply::read("Late.")).map_err(|_| broken()))
                .wait(),
            Fallback::TimedOut,
        ),
        (prompt.clone().send(move |_| Err(broken())).wait(), broken()),
        (prompt.clone().send(|_| Ok(Reply::read(" \n"))).wait(), Fallback::Empty),
        (
            self::prompt(talker().tune("modules.llm", false)).send(|_| Ok(Reply::read("Hi."))).wait(),
            Fallback::NoModel,
        ),
    ];
    for (speech, why) in outcomes {
        assert_eq!(
            (speech.text.as_str(), speech.line.unwrap().as_str(), speech.fallback),
            ("Evening.", "hello", Some(why))
        );
    }
    assert_eq!(prompt.send(|_| panic!("a provider's bug")).wait().text, "Evening.");
}

#[test]
fn speech_keeps_only_listed_flags_and_leaves_the_world_alone() {
    let (play, (release, held)) = (talker(), mpsc::channel());
    let hash = play.hash();
    let mut pending = prompt(&play).flags(["leaves", "weeps"]).send(move |_| Ok(held.recv().unwrap()));
    assert!(pending.ready().is_none());
    release.send(Reply::new("Go away.", ["attacks", "Leaves"])).unwrap();
    let speech = pending.wait();
    assert_eq!(
        (speech.text.as_str(), speech.flags, speech.fallback),
        ("Go away.", vec!["leaves".into()], None)
    );
    assert_eq!((play.hash(), prompt(&play).written.is_some()), (hash, true));
}

#[test]
fn an_answer_is_read_without_its_thinking_and_its_quotation_marks() {
    assert_eq!(Reply::read("<think>Hm [x]</think>\n\"No.\" [a][ b ]\n"), Reply::new("No.", ["a", "b"]));
    for answer in ["\"Go. [a, b]\"", "[a] Go. [b]", "[a][b] “Go.”"] {
        assert_eq!(Reply::read(answer), Reply::new("Go.", ["a", "b"]));
    }
    assert_eq!(Reply::read("<think>Hm, if").text, "");
    assert_eq!(Reply::read("\"No\" means \"no\"").text, "\"No\" means \"no\"");
}
