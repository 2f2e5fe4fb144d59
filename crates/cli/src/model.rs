//! A language model behind an OpenAI-compatible chat endpoint, such as llama.cpp's or Ollama's.

use std::env;
use std::net::IpAddr;

use fateloom::llm::{Fallback, Prompt, Reply, Speech};
use serde_json::{Value, json};
use ureq::http::Uri;
use ureq::{Agent, Proxy};

use crate::terminal;

/// In the environment, so that it stays out of the shell's history.
const KEY: &str = "FATELOOM_LLM_KEY";
const MOST_TOKENS: u32 = 200;
const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Language model")]
pub struct Model {
    /// A chat endpoint such as http://localhost:11434/v1; any key is read from FATELOOM_LLM_KEY
    #[arg(long, value_name = "URL", value_parser = endpoint)]
    llm: Option<Uri>,
    /// Which of its models to use
    #[arg(long, value_name = "NAME", requires = "llm")]
    model: Option<String>,
    /// How people should talk
    #[arg(long, value_name = "TEXT")]
    style: Option<String>,
}

impl Model {
    pub fn styled(&self, mut prompt: Prompt) -> Prompt {
        prompt.style.clone_from(&self.style);
        prompt
    }

    /// Notes why, if a model was asked and the written line had to do.
    pub fn speak(&self, prompt: Prompt) -> Speech {
        let Some(url) = self.llm.clone() else { return prompt.conclude(Err(Fallback::NoModel)) };
        let model = self.model.clone();
        let speech = self.styled(prompt).send(move |prompt| complete(&url, model, prompt)).wait();
        match &speech.fallback {
            Some(late @ Fallback::TimedOut) => {
                terminal::note(format!("{late}; `llm.timeout_ms` gives it longer"))
            }
            Some(other) => terminal::note(other),
            None => {}
        }
        speech
    }
}

fn complete(url: &Uri, model: Option<String>, prompt: &Prompt) -> Result<Reply, Fallback> {
    #[expect(
        deprecated,
        reason = "it lacks only post-quantum ciphers, and spares each build a large C library"
    )]
    let cryptography = rustls::crypto::ring::default_provider();
    // This fails only if it has been done before.
    _ = cryptography.install_default();
    let config = Agent::config_builder()
        .timeout_global(Some(prompt.timeout()))
        .proxy(Proxy::try_from_env().filter(|_| !is_loopback(url)))
        .max_redirects(0)
        .http_status_as_error(false);
    let mut request = Agent::from(config.build()).post(url).content_type("application/json");
    if let Some(key) = env::var(KEY).ok().filter(|key| !key.is_empty()) {
        request = request.header("Authorization", format!("Bearer {}", key.trim()));
    }
    let mut question = json!({
        "messages": [{ "role": "system", "content": prompt.orders() }, { "role": "user", "content": prompt.text }],
        "max_tokens": MOST_TOKENS,
        "stream": false,
    });
    model.into_iter().for_each(|model| question["model"] = model.into());

    let mut response = request.send(question.to_string()).map_err(fallback)?;
    let body = response.body_mut().with_config().limit(MOST_BYTES).read_to_vec().map_err(fallback)?;
    let (status, answer) = (response.status(), serde_json::from_slice::<Value>(&body).unwrap_or_default());
    let message = &answer["choices"][0]["message"];
    if status.is_success() && message.is_object() {
        return Ok(Reply::read(message["content"].as_str().unwrap_or_default()));
    }
    let complaint = answer["error"]["message"].as_str().or(answer["error"].as_str());
    Err(Fallback::Failed(format!("{status}, {:.300}", complaint.unwrap_or("with no chat completion"))))
}

fn fallback(error: ureq::Error) -> Fallback {
    match error {
        ureq::Error::Timeout(_) => Fallback::TimedOut,
        other => Fallback::Failed(other.to_string()),
    }
}

fn is_loopback(url: &Uri) -> bool {
    let host = url.host().unwrap_or_default().trim_matches(['[', ']']);
    host.eq_ignore_ascii_case("localhost")
        || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

/// Takes a server's address, its `/v1`, or the whole path.
fn endpoint(text: &str) -> Result<Uri, &'static str> {
    const WANTED: &str = "expected an address such as http://localhost:11434/v1";
    let url: Uri = text.trim().parse().map_err(|_| WANTED)?;
    let (Some(scheme @ ("http" | "https")), Some(authority)) = (url.scheme_str(), url.authority()) else {
        return Err(WANTED);
    };
    let base = match url.path().trim_end_matches('/') {
        "" => "/v1",
        path => path.trim_end_matches("/chat/completions"),
    };
    let query = url.query().map_or(String::new(), |query| format!("?{query}"));
    format!("{scheme}://{authority}{base}/chat/completions{query}").parse().map_err(|_| WANTED)
}
