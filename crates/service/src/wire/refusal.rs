//! The ways of saying no.

use std::fmt::Display;

use fateloom::activities::Denial;
use fateloom::minigames::{self, Reason};
use fateloom::pack::Diagnostic;
use fateloom::{Cause, Mistake, PackError};
use schemars::JsonSchema;
use serde::Serialize;

use crate::host::Fault;

pub type Outcome<T = ()> = Result<T, Stop>;

/// Why a route did not finish.
#[derive(Debug)]
pub enum Stop {
    /// Nothing that was asked for has been done, so the transaction can go on.
    Refused(Box<Refusal>),
    Failed(Fault),
}

/// Why a request was refused.
#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "ErrorReply")]
pub struct Refusal {
    /// The reason, for a program.
    pub error: Code,
    /// The cause and the place, in words.
    pub message: String,
    /// The seconds after which it is worth asking again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u64>,
    /// The activity that a result token has already paid for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub activity: Option<u64>,
    /// Every mistake in a pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagnostics: Option<Vec<Diagnostic>>,
    /// It may name things that a player has yet to find, so only the admin gets it.
    #[serde(skip)]
    hint: Option<String>,
}

macro_rules! codes {
    ($($(#[doc = $about:literal])+ $code:ident $status:literal,)*) => {
        /// The name of an error.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        #[schemars(rename = "ErrorCode")]
        pub enum Code {
            $($(#[doc = $about])+ $code,)*
        }

        impl Code {
            pub(super) fn status(self) -> u16 {
                match self {
                    $(Self::$code => $status,)*
                }
            }
        }
    };
}

codes! {
    /// The request is malformed or too large, or names something unknown.
    InvalidRequest 400,
    /// The credentials are missing, wrong, expired or revoked, or not for this route.
    Unauthorized 401,
    /// A minigame token has a bad signature, or is of the wrong kind.
    InvalidToken 401,
    /// It belongs to another character.
    CharacterMismatch 403,
    /// There is no such route.
    NotFound 404,
    /// There is no such world.
    WorldNotFound 404,
    /// There is no such character.
    CharacterNotFound 404,
    /// There is no such venture, order, party or activity.
    ActivityNotFound 404,
    /// The route takes another method.
    MethodNotAllowed 405,
    /// It is taken or has set out, or the character cannot start it now.
    ActivityUnavailable 409,
    /// A minigame token has been used.
    TokenUsed 409,
    /// There is no live result for this activity and phase.
    MinigameRequired 409,
    /// The character has an open session or an unspent result.
    MinigamePending 409,
    /// The world as it stands does not allow it.
    NotPossible 409,
    /// There already is such a world, or such a person.
    AlreadyExists 409,
    /// There are as many worlds, characters, orders or sockets as there may be.
    LimitReached 409,
    /// The order has lapsed.
    BoardOrderExpired 410,
    /// The session has lapsed.
    SessionExpired 410,
    /// The trace breaks the input rules.
    InvalidTrace 422,
    /// The trace is too long, or came too soon to have been played.
    InvalidDuration 422,
    /// The trace has more presses than a person could make.
    ImplausibleInput 422,
    /// The pack has mistakes.
    InvalidPack 422,
    /// The idempotency key came with another request before.
    KeyReused 422,
    /// The character has asked too often.
    RateLimited 429,
    /// The server failed.
    ServerError 500,
    /// The world is making up for lost time.
    CatchingUp 503,
    /// The world has too many requests waiting, or the server is stopping.
    Busy 503,
    /// There is no room to store the request, so it was not carried out.
    StorageFull 507,
}

impl Code {
    pub(crate) fn because(self, message: impl Display) -> Stop {
        Refusal::new(self, message).into()
    }
}

impl Refusal {
    pub fn new(error: Code, message: impl Display) -> Self {
        let retry_after = matches!(error, Code::CatchingUp | Code::Busy).then_some(1);
        Self {
            error,
            message: message.to_string(),
            retry_after,
            activity: None,
            diagnostics: None,
            hint: None,
        }
    }

    pub fn with_hint(mut self) -> Self {
        self.message.extend(self.hint.take().map(|hint| format!("; {hint}")));
        self
    }

    pub fn paid_for(self, activity: Option<u64>) -> Self {
        Self { activity, ..self }
    }

    pub fn retry_after(self, seconds: u64) -> Self {
        Self { retry_after: Some(seconds), ..self }
    }
}

impl From<Mistake> for Refusal {
    fn from(mut mistake: Mistake) -> Self {
        let code = match (&mistake.cause, mistake.denial()) {
            (_, Some(Denial::ActivityNotFound)) => Code::ActivityNotFound,
            (_, Some(Denial::BoardOrderExpired)) => Code::BoardOrderExpired,
            (_, Some(Denial::MinigameRequired)) => Code::MinigameRequired,
            (_, Some(_)) => Code::ActivityUnavailable,
            (Cause::Taken { .. }, _) => Code::AlreadyExists,
            (Cause::Impossible(_) | Cause::Absent(_), _) => Code::NotPossible,
            _ => Code::InvalidRequest,
        };
        let hint = mistake.help.take();
        let message = match &mistake.cause {
            Cause::Denied { why, .. } => why.clone(),
            _ => mistake.to_string(),
        };
        Self { hint, ..Self::new(code, message) }
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Failed(fault)
    }
}

impl From<Mistake> for Stop {
    fn from(mistake: Mistake) -> Self {
        Refusal::from(mistake).into()
    }
}

impl From<PackError> for Stop {
    fn from(error: PackError) -> Self {
        Refusal { diagnostics: Some(error.diagnostics().to_vec()), ..Refusal::new(Code::InvalidPack, error) }
            .into()
    }
}

impl From<fateloom::Error> for Stop {
    fn from(error: fateloom::Error) -> Self {
        match error {
            fateloom::Error::Pack(error) => error.into(),
            fateloom::Error::Mistake(mistake) => mistake.into(),
            fateloom::Error::Save(error) => Code::InvalidRequest.because(error),
            other => Code::NotPossible.because(other),
        }
    }
}

impl From<minigames::Refusal> for Stop {
    fn from(refusal: minigames::Refusal) -> Self {
        let code = match refusal.reason {
            Reason::Malformed => Code::InvalidRequest,
            Reason::PastTheEnd | Reason::TooSoon => Code::InvalidDuration,
            Reason::TooManyPresses => Code::ImplausibleInput,
            _ => Code::InvalidTrace,
        };
        code.because(refusal)
    }
}

impl Stop {
    /// For a change that is only worth trying.
    pub fn unless_refused<E: From<Fault>>(self) -> Result<(), E> {
        match self {
            Self::Refused(_) => Ok(()),
            Self::Failed(fault) => Err(fault.into()),
        }
    }
}
