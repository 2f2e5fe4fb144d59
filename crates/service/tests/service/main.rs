//! What cannot be reached over HTTP: failures at each statement, upgrades, and the settings. The routes are tested on
//! both hosts by `web/test/server`.

mod limits;
mod recovery;
mod rig;
mod settings;
mod upgrade;
