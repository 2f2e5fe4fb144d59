//! `fateloom say`, against a stand-in for a model's server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::thread::{self, JoinHandle};

use serde_json::{Value, json};

use crate::folder::{Folder, assert_has};

/// Serves one request, and gives its head and its body. With no `answer`, it waits for the caller to give up.
fn serve(answer: Option<(&'static str, String)>) -> (String, JoinHandle<(String, Value)>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let server = thread::spawn(move || {
        let mut stream = BufReader::new(listener.accept().unwrap().0);
        let Some((status, answer)) = answer else {
            _ = stream.read_to_end(&mut Vec::new());
            return Default::default();
        };
        let lines = stream.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let head = Vec::from_iter(lines).join("\n").to_lowercase();
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
        let mut body = vec![0; length.parse().unwrap()];
        stream.read_exact(&mut body).unwrap();
        _ = write!(stream.get_mut(), "HTTP/1.1 {status}\r\ncontent-length: {}\r\n\r\n{answer}", answer.len());
        (head, serde_json::from_slice(&body).unwrap())
    });
    (url, server)
}

fn completion(content: impl Into<Value>) -> String {
    json!({ "choices": [{ "message": { "role": "assistant", "content": content.into() } }] }).to_string()
}

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("inn.toml", "settings.llm.timeout_ms = 60000\nplace.inn = {}\nperson.ann = { name = 'Ann', home = 'inn' }\nline.hello.text = 'Evening.'");
    folder
}

#[test]
fn a_model_is_sent_the_prompt_and_its_words_are_used() {
    let (url, server) = serve(Some(("200 OK", completion("\"Rain \u{1b}[31magain.\" [sighs] [flies]"))));
    let line = format!("say ann inn.toml --topic rain --flag sighs --style Terse. --model tiny --llm {url}");
    let output = folder().command(&line).env("FATELOOM_LLM_KEY", "sesame").output().unwrap();
    let (said, (head, body)) = (String::from_utf8(output.stdout).unwrap(), server.join().unwrap());
    assert!(
        said.starts_with("Ann: \"Rain ")
            && said.contains("sighs")
            && !said.contains(['\u{1b}'])
            && !said.contains("flies")
    );
    assert!(head.starts_with("post /v1/chat/completions ") && head.contains("authorization: bearer sesame"));
    assert_eq!(body["model"], "tiny");
    assert_has(body["messages"][0]["content"].as_str().unwrap(), "Terse.");
    assert_has(body["messages"][1]["content"].as_str().unwrap(), "The topic is: rain");
}

#[test]
fn any_failure_gives_the_written_line_and_a_note() {
    let failures = [
        (
            "404 Not Found",
            json!({ "error": { "message": "no such model" } }).to_string(),
            "404 Not Found, no such model",
        ),
        ("500 Oops", json!({ "error": "out of memory" }).to_string(), "out of memory"),
        ("200 OK", "<html>".to_owned(), "no chat completion"),
        ("302 Found\r\nlocation: /elsewhere", String::new(), "302 Found"),
        ("200 OK", completion(Value::Null), "said nothing"),
        ("200 OK", completion("ho".repeat(1 << 20)), "the model failed"),
    ];
    for (status, answer, why) in failures {
        let (url, _server) = serve(Some((status, answer)));
        let (said, notes) = folder().exits(0, &format!("say ann inn.toml --llm {url}/v1/"));
        assert_eq!(said.trim(), "Ann: \"Evening.\"");
        assert_has(&notes, why);
    }
}

#[test]
fn a_slow_model_or_none_gives_the_written_line() {
    let (url, _server) = serve(None);
    let slow = folder().json(&format!("say ann inn.toml --llm {url} --set llm.timeout_ms=200"));
    assert_eq!([&slow["text"], &slow["fallback"]["kind"]], ["Evening.", "timed_out"]);
    assert_eq!(folder().json("say ann inn.toml")["fallback"]["kind"], "no_model");
    folder().refuses("say ann inn.toml --llm localhost:8080", "expected an address");
}
