//! The dice crate, through its public interface.

mod loaded;
mod notation;
mod odds;
mod properties;
mod rolls;
mod table_files;
mod tables;
